/* The battle page's actions, and their keys. */
#include "app/floor/lu-battle-page-private.h"

#include "app/field/lu-replay-tool.h"
#include "app/floor/lu-put-tool.h"
#include "app/floor/lu-select-tool.h"
#include "app/gunnery/lu-danger-tool.h"
#include "app/gunnery/lu-gun-tool.h"
#include "app/gunnery/lu-gun-window.h"
#include "app/setup/lu-setup-window.h"
#include "opponent/lu-solo.h"

static LuSession *
get_session (GtkWidget *page)
{
  return LU_BATTLE_PAGE (page)->session;
}

static LuCanvas *
get_canvas (GtkWidget *page)
{
  return LU_BATTLE_PAGE (page)->canvas;
}

static void
show_with_tool (GtkWidget *page, GtkWidget *view, LuTool *tool)
{
  lu_field_page_commit_tool (page);
  if (lu_session_is_settling (get_session (page)))
    lu_session_set_settling (get_session (page), FALSE);
  gtk_stack_set_visible_child (LU_BATTLE_PAGE (page)->stack, view);
  lu_canvas_take_tool (get_canvas (page), tool);
  gtk_widget_grab_focus (page);
}

void
lu_battle_page_take_tool (GtkWidget *page, LuTool *tool)
{
  show_with_tool (page, LU_BATTLE_PAGE (page)->field, tool);
}

static void
on_end_move (GtkWidget *page, const char *action, GVariant *unused)
{
  gtk_widget_grab_focus (page);
  if (lu_solo_is_generals_move (lu_session_get_table (get_session (page)))
      && !lu_session_is_settling (get_session (page)))
    return;
  lu_field_page_commit_tool (page);
  if (lu_photo_bar_conclude (LU_BATTLE_PAGE (page)->photo_bar))
    lu_session_end_move (get_session (page));
}

static void
on_answer (GtkWidget *page, const char *action, GVariant *yes)
{
  lu_session_answer (get_session (page), g_variant_get_boolean (yes));
}

static void
on_count (GtkWidget *page, const char *action, GVariant *unused)
{
  gtk_menu_button_popup (LU_BATTLE_PAGE (page)->count_button);
}

void
lu_battle_page_count (LuBattlePage *self, const LuPiece *piece)
{
  lu_count_popover_choose (self->count_popover, piece);
  gtk_menu_button_popup (self->count_button);
}

/* A tool that acts on pieces stays in hand, for the list to work it. */
static void
on_list (GtkWidget *page, const char *action, GVariant *unused)
{
  LuBattlePage *self = LU_BATTLE_PAGE (page);

  if (gtk_stack_get_visible_child (self->stack) != self->field
      || lu_battle_page_is_preparing (self))
    gtk_widget_activate_action (page, "battle.select", NULL);
  gtk_stack_set_visible_child (GTK_STACK (self->panel), GTK_WIDGET (self->piece_list));
  lu_piece_list_begin (self->piece_list);
}

static void
on_catch_up (GtkWidget *page, const char *action, GVariant *calls_roll)
{
  lu_field_page_commit_tool (page);
  gtk_menu_button_popup (LU_BATTLE_PAGE (page)->catch_up_button);
  if (g_variant_get_boolean (calls_roll))
    lu_catch_up_popover_call_roll (LU_BATTLE_PAGE (page)->catch_up_popover);
}

static void
on_put (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_battle_page_take_tool (page, lu_put_tool_new (get_canvas (page)));
}

static void
on_score (GtkWidget *page, const char *action, GVariant *unused)
{
  show_with_tool (page, GTK_WIDGET (LU_BATTLE_PAGE (page)->score_view),
                  lu_select_tool_new (get_canvas (page), NULL));
}

/* A shot that is still being marked belongs in the replay. */
static void
on_replay (GtkWidget *page, const char *action, GVariant *unused)
{
  gtk_widget_activate_action (page, "battle.select", NULL);
  lu_battle_page_take_tool (page, lu_replay_tool_new (get_canvas (page)));
}

static void
on_place (GtkWidget *page, const char *action, GVariant *who)
{
  lu_battle_page_take_tool (
      page, lu_put_tool_new_for_counted (get_canvas (page), g_variant_get_string (who, NULL)));
}

static void
on_take_up_gun (GtkWidget *page, const char *action, GVariant *name)
{
  const LuPiece *gun =
      lu_table_find (lu_session_get_table (get_session (page)), g_variant_get_string (name, NULL));

  if (gun != NULL && lu_piece_is_mirrored (gun))
    lu_battle_page_take_tool (page, lu_tool_new_for_gun (get_canvas (page), gun));
  else if (gun != NULL && lu_piece_is_counted (gun))
    lu_battle_page_count (LU_BATTLE_PAGE (page), gun);
}

/* The same key puts it away. */
static void
on_danger (GtkWidget *page, const char *action, GVariant *unused)
{
  LuTool *tool = lu_canvas_get_tool (get_canvas (page));
  gboolean was_shown = LU_IS_DANGER_TOOL (tool);
  const char *gun = LU_IS_GUN_TOOL (tool)
                        ? lu_sighting_get_gun (lu_gun_tool_get_sighting (LU_GUN_TOOL (tool)))->name
                        : NULL;

  gtk_widget_activate_action (page, "battle.select", NULL);
  if (!was_shown)
    lu_battle_page_take_tool (
        page,
        lu_danger_tool_new (
            get_canvas (page),
            gun != NULL ? lu_table_find (lu_session_get_table (get_session (page)), gun) : NULL));
}

/* Going back to selecting enters a shot that is still being marked. */
static void
on_set_up (GtkWidget *page, const char *action, GVariant *part)
{
  gtk_widget_activate_action (page, "battle.select", NULL);
  lu_setup_window_present (page, LU_BATTLE_PAGE (page)->session, g_variant_get_string (part, NULL));
}

static void
on_guns (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_gun_window_present (GTK_WINDOW (gtk_widget_get_root (page)), get_session (page));
}

static const struct
{
  const char *name, *parameter;
  GtkWidgetActionActivateFunc activate;
} actions[] = {
  { "battle.end-move", NULL, on_end_move }, { "battle.answer", "b", on_answer },
  { "battle.count", NULL, on_count },       { "battle.put", NULL, on_put },
  { "battle.place", "s", on_place },        { "battle.take-up-gun", "s", on_take_up_gun },
  { "battle.score", NULL, on_score },       { "battle.replay", NULL, on_replay },
  { "battle.danger", NULL, on_danger },     { "battle.guns", NULL, on_guns },
  { "battle.set-up", "s", on_set_up },      { "battle.catch-up", "b", on_catch_up },
  { "battle.list", NULL, on_list },
};

static const LuKey keys[] = {
  { "e", "battle.end-move" },
  { "Page_Up", "battle.step-phase", "-1", TRUE },
  { "Page_Down", "battle.step-phase", "1", TRUE },
  { "y", "battle.answer", "true" },
  { "n", "battle.answer", "false" },
  { "o", "solo.overrule" },
  { "<Control>BackSpace", "solo.take-back" },
  { "k", "battle.count" },
  { "u", "battle.catch-up", "false" },
  { "h", "battle.catch-up", "true" },
  { "p", "battle.put" },
  { "F4", "battle.set-up", "'forces'" },
  { "<Control>i", "battle.import" },
  { "space", "battle.clock", NULL, TRUE },
  { "F6", "battle.big-clock" },
  { "F7", "battle.chance" },
  { "<Control><Shift>o", "battle.survey", "false" },
  { "<Control>v", "battle.paste" },
  { "F8", "view.underlay" },
  { "F9", "battle.players" },
  { "d", "battle.danger" },
  { "<Control>t", "battle.score" },
  { "F5", "battle.replay" },
  { NULL },
};

void
lu_battle_page_class_add_actions (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].parameter,
                                     actions[i].activate);
}

void
lu_battle_page_add_keys (LuBattlePage *self)
{
  lu_field_page_add_keys (LU_FIELD_PAGE (self), keys);
}
