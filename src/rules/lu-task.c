#include "rules/lu-task.h"

static void
clear_task (gpointer data)
{
  LuTask *task = data;

  g_free (task->title);
  g_free (task->waiver);
}

GArray *
lu_tasks_new (void)
{
  return lu_array_new_clearing (sizeof (LuTask), clear_task);
}
