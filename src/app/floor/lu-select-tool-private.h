/* What the select tool's gestures and its keys share. */
#pragma once

#include "app/field/lu-canvas.h"
#include "app/floor/lu-select-tool.h"
#include "draw/lu-gesture.h"

typedef enum
{
  LU_GESTURE_NONE,
  LU_GESTURE_BOX,
  LU_GESTURE_SHIFT,
  LU_GESTURE_LINE,
  LU_GESTURE_WHEEL,
} LuGesture;

/* What the next click or drag does with the selection. It lapses once that is done. */
typedef enum
{
  LU_INTENT_MOVE,
  LU_INTENT_FORM,
  LU_INTENT_TOWARDS,
  LU_INTENT_WHEEL,
  LU_INTENT_INCLUDE,
} LuIntent;

struct _LuSelectTool
{
  LuTool parent_instance;

  GPtrArray *names; /* the selection */
  guint count;      /* how many of it are meant, or 0 for all */
  LuIntent intent;
  LuArray array;
  gboolean correcting;

  LuGesture gesture;
  LuVec start, pivot;
  char *rehearsed; /* the order that is drawn under the pointer, or NULL */
  int turn;        /* in which the selection was made */
  LuPhase phase;   /* likewise */
  GtkSpinButton *count_spin;
};

GPtrArray *lu_select_tool_list (LuSelectTool *self);

/* As many as the count says: the nearest to @point, or the foremost if that is NULL. */
GPtrArray *lu_select_tool_choose (LuSelectTool *self, const LuVec *point);

void lu_select_tool_select (LuSelectTool *self, GPtrArray *pieces);
LuDrag lu_select_tool_make_drag (LuSelectTool *self, GPtrArray *pieces, const LuPointer *pointer);

/* Gives an order to @pieces. Any others of the selection stay selected. */
void lu_select_tool_give (LuSelectTool *self, GPtrArray *pieces, const char *order);

/* lu-select-keys.c */
gboolean lu_select_tool_press (LuTool *tool, guint key);
char *lu_select_tool_describe (LuTool *tool, GArray *offers);
GtkWidget *lu_select_tool_get_controls (LuTool *tool);
GMenuModel *lu_select_tool_make_menu (LuSelectTool *self);
