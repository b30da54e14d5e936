/* What the select tool's files share. */
#pragma once

#include "app/field/lu-canvas.h"
#include "app/floor/lu-select-tool.h"
#include "draw/lu-gesture.h"

/* The radius of the handles for wheeling. */
#define LU_HANDLE_PIXELS 6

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

gboolean lu_select_tool_has (LuSelectTool *self, const LuPiece *piece);
gboolean lu_select_tool_may_take (LuSelectTool *self, const LuPiece *piece);
void lu_select_tool_add (LuSelectTool *self, const LuPiece *piece);
void lu_select_tool_clear (LuSelectTool *self);
void lu_select_tool_select (LuSelectTool *self, GPtrArray *pieces);

/* Whether a drag of @pieces, which may be NULL, would be no move. */
gboolean
lu_select_tool_is_correcting (LuSelectTool *self, GPtrArray *pieces, GdkModifierType modifiers);
LuDrag lu_select_tool_make_drag (LuSelectTool *self, GPtrArray *pieces, const LuPointer *pointer);

/* Gives an order to @pieces. Any others of the selection stay selected. */
void lu_select_tool_give (LuSelectTool *self, GPtrArray *pieces, const char *order);

/* lu-select-gestures.c */
void lu_select_tool_click (LuTool *tool, const LuPointer *pointer);
void lu_select_tool_begin_drag (LuTool *tool, const LuPointer *start);
void lu_select_tool_end_drag (LuTool *tool, const LuPointer *pointer);
gboolean
lu_select_tool_is_destination (LuSelectTool *self, GPtrArray *pieces, const LuPointer *pointer);
gboolean lu_select_tool_find_handles (LuSelectTool *self,
                                      GPtrArray *pieces,
                                      LuVec flanks[2],
                                      LuVec handles[2]);
GPtrArray *lu_select_tool_list_boxed (LuSelectTool *self, LuVec corner);
LuRehearsal *
lu_select_tool_rehearse (LuSelectTool *self, const LuPointer *pointer, GPtrArray **pieces);

/* lu-select-keys.c */
gboolean lu_select_tool_press (LuTool *tool, guint key);
void lu_select_tool_offer_commands (LuSelectTool *self, GArray *offers, GPtrArray *pieces);
GMenuModel *lu_select_tool_make_menu (LuSelectTool *self);

/* lu-select-guide.c */
char *lu_select_tool_describe (LuTool *tool, GArray *offers);
GtkWidget *lu_select_tool_get_controls (LuTool *tool);

/* lu-select-scene.c */
void lu_select_tool_draw_under (LuTool *tool, LuScene *scene);
void lu_select_tool_draw_over (LuTool *tool, LuScene *scene);
void lu_select_tool_draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer);
void lu_select_tool_cue (LuTool *tool, LuCue *cue);
