/* The scenarios that there are to choose from. */
#pragma once

#include "orders/lu-order.h"

#define LU_SCENARIO_SUFFIX "orders"

typedef struct
{
  char *name;            /* for lu_scenario_play(): a built-in one's, or a path */
  char *title, *summary; /* for people; the summary may be empty */
} LuScenario;

/* The built-in LuScenario, and then those in @folder, which may be NULL or missing. */
GPtrArray *lu_scenario_list (const char *folder);

/* The LuScenario that have been fought out, for lu_scenario_play_example(). */
GPtrArray *lu_scenario_list_examples (void);

/* By its "title", or else its file's name, and the comment on its first line. A file that cannot
 * be read is still described, so that choosing it can say what is wrong. */
LuScenario *lu_scenario_describe (const char *path);
void lu_scenario_free (LuScenario *self);

gboolean lu_scenario_is_built_in (const char *name);

/* The order of that type among the first few of a file of orders, or NULL. */
LuOrder *lu_scenario_find_heading (GBytes *bytes, LuOrderType type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuScenario, lu_scenario_free)
