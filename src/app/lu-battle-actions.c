/* The battle page's actions, and their keys. */
#include "app/lu-battle-page-private.h"

#include "app/lu-danger-tool.h"
#include "app/lu-gun-tool.h"
#include "app/lu-gun-window.h"
#include "app/lu-put-tool.h"
#include "app/lu-replay-tool.h"
#include "app/lu-ruler-tool.h"
#include "app/lu-select-tool.h"

#define ZOOM_STEP 1.4
#define PAN_PIXELS 80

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
commit_tool (GtkWidget *page)
{
  g_autoptr (LuTool) tool = g_object_ref (lu_canvas_get_tool (get_canvas (page)));

  if (LU_TOOL_GET_CLASS (tool)->commit != NULL)
    LU_TOOL_GET_CLASS (tool)->commit (tool);
}

static void
show_with_tool (GtkWidget *page, GtkWidget *view, LuTool *tool)
{
  commit_tool (page);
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
on_give (GtkWidget *page, const char *action, GVariant *order)
{
  g_autofree char *text = g_variant_dup_string (order, NULL);

  /* The button that asked may be about to go, and would take the keys with it. */
  gtk_widget_grab_focus (page);
  lu_session_give (get_session (page), text);
}

/* "battle.undo" and "battle.redo" are named after their orders. */
static void
on_step (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_session_give (get_session (page), strchr (action, '.') + 1);
}

static void
on_end_move (GtkWidget *page, const char *action, GVariant *unused)
{
  gtk_widget_grab_focus (page);
  commit_tool (page);
  if (lu_photo_bar_conclude (LU_BATTLE_PAGE (page)->photo_bar))
    lu_session_end_move (get_session (page));
}

static void
on_answer (GtkWidget *page, const char *action, GVariant *yes)
{
  lu_session_answer (get_session (page), g_variant_get_boolean (yes));
}

static void
on_type (GtkWidget *page, const char *action, GVariant *start)
{
  const char *text = g_variant_get_string (start, NULL);

  lu_order_bar_begin (LU_BATTLE_PAGE (page)->order_bar, text[0] != '\0' ? text : NULL);
}

static void
on_count (GtkWidget *page, const char *action, GVariant *unused)
{
  gtk_menu_button_popup (LU_BATTLE_PAGE (page)->count_button);
}

static void
on_catch_up (GtkWidget *page, const char *action, GVariant *calls_roll)
{
  commit_tool (page);
  gtk_menu_button_popup (LU_BATTLE_PAGE (page)->catch_up_button);
  if (g_variant_get_boolean (calls_roll))
    lu_catch_up_popover_call_roll (LU_BATTLE_PAGE (page)->catch_up_popover);
}

static void
on_mend (GtkWidget *page, const char *action, GVariant *number)
{
  gtk_widget_grab_focus (page);
  lu_order_bar_mend (LU_BATTLE_PAGE (page)->order_bar, g_variant_get_int32 (number));
}

/* A button or a menu item that stands for one of the tool's keys. */
static void
on_press (GtkWidget *page, const char *action, GVariant *key)
{
  gtk_widget_grab_focus (page);
  lu_tool_bar_press (LU_BATTLE_PAGE (page)->tool_bar, g_variant_get_uint32 (key));
}

static void
on_select (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_battle_page_take_tool (page, lu_select_tool_new (get_canvas (page), NULL));
}

static void
on_put (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_battle_page_take_tool (page, lu_put_tool_new (get_canvas (page)));
}

static void
on_ruler (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_battle_page_take_tool (page, lu_ruler_tool_new (get_canvas (page)));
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
  on_select (page, action, NULL);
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
    {
      lu_count_popover_choose (LU_BATTLE_PAGE (page)->count_popover, gun);
      on_count (page, action, NULL);
    }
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

  on_select (page, action, NULL);
  if (!was_shown)
    lu_battle_page_take_tool (
        page,
        lu_danger_tool_new (
            get_canvas (page),
            gun != NULL ? lu_table_find (lu_session_get_table (get_session (page)), gun) : NULL));
}

static void
on_guns (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_gun_window_present (GTK_WINDOW (gtk_widget_get_root (page)), get_session (page));
}

static void
on_zoom (GtkWidget *page, const char *action, GVariant *steps)
{
  LuView view = *lu_canvas_get_view (get_canvas (page));

  lu_view_zoom (&view, pow (ZOOM_STEP, g_variant_get_int32 (steps)),
                (LuVec){ view.width / 2, view.height / 2 });
  lu_canvas_set_view (get_canvas (page), &view);
}

static void
on_pan (GtkWidget *page, const char *action, GVariant *direction)
{
  LuView view = *lu_canvas_get_view (get_canvas (page));
  int x = 0;
  int y = 0;

  g_variant_get (direction, "(ii)", &x, &y);
  lu_view_pan (&view, (LuVec){ -x * PAN_PIXELS, -y * PAN_PIXELS });
  lu_canvas_set_view (get_canvas (page), &view);
}

static void
on_fit (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_canvas_fit (get_canvas (page));
}

static void
on_turn (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_canvas_turn (get_canvas (page));
}

static const struct
{
  const char *name, *parameter;
  GtkWidgetActionActivateFunc activate;
} actions[] = {
  { "battle.give", "s", on_give },         { "battle.undo", NULL, on_step },
  { "battle.redo", NULL, on_step },        { "battle.end-move", NULL, on_end_move },
  { "battle.answer", "b", on_answer },     { "battle.type", "s", on_type },
  { "battle.count", NULL, on_count },      { "battle.select", NULL, on_select },
  { "battle.put", NULL, on_put },          { "battle.ruler", NULL, on_ruler },
  { "battle.place", "s", on_place },       { "battle.take-up-gun", "s", on_take_up_gun },
  { "battle.score", NULL, on_score },      { "battle.replay", NULL, on_replay },
  { "battle.danger", NULL, on_danger },    { "battle.guns", NULL, on_guns },
  { "battle.catch-up", "b", on_catch_up }, { "battle.mend", "i", on_mend },
  { "battle.press", "u", on_press },       { "view.zoom", "i", on_zoom },
  { "view.pan", "(ii)", on_pan },          { "view.fit", NULL, on_fit },
  { "view.turn", NULL, on_turn },
};

/* A text entry sees each key before the page does, so letters and Ctrl+Z are safe to bind. */
static const struct
{
  const char *trigger, *action, *argument;
  gboolean field_only;
} keys[] = {
  { "<Control>z", "battle.undo" },
  { "<Control><Shift>z|<Control>y", "battle.redo" },
  { "e", "battle.end-move" },
  { "Page_Up", "battle.step-phase", "-1", TRUE },
  { "Page_Down", "battle.step-phase", "1", TRUE },
  { "y", "battle.answer", "true" },
  { "n", "battle.answer", "false" },
  { "slash|<Control>l", "battle.type", "''" },
  { "k", "battle.count" },
  { "u", "battle.catch-up", "false" },
  { "h", "battle.catch-up", "true" },
  { "v", "battle.select" },
  { "p", "battle.put" },
  { "F3", "battle.country" },
  { "F4", "battle.set-up", "'forces'" },
  { "<Control>i", "battle.import" },
  { "space", "battle.clock", NULL, TRUE },
  { "F6", "battle.big-clock" },
  { "F7", "battle.chance" },
  { "<Control><Shift>o", "battle.survey", "false" },
  { "<Control>v", "battle.paste" },
  { "F8", "view.underlay" },
  { "F9", "battle.players" },
  { "r", "battle.ruler" },
  { "d", "battle.danger" },
  { "<Control>t", "battle.score" },
  { "F5", "battle.replay" },
  { "<Control>p", "battle.print", "''" },
  { "<Control>e", "battle.print", "'report'" },
  { "plus|equal|KP_Add|<Control>plus", "view.zoom", "1" },
  { "minus|KP_Subtract|<Control>minus", "view.zoom", "-1" },
  { "0|<Control>0", "view.fit" },
  { "<Control>r", "view.turn" },
  { "Left", "view.pan", "(-1, 0)", TRUE },
  { "Right", "view.pan", "(1, 0)", TRUE },
  { "Up", "view.pan", "(0, -1)", TRUE },
  { "Down", "view.pan", "(0, 1)", TRUE },
};

void
lu_battle_page_class_add_actions (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].parameter,
                                     actions[i].activate);
}

static gboolean
on_key_pressed (GtkEventControllerKey *controller,
                guint key,
                guint code,
                GdkModifierType modifiers,
                LuBattlePage *self)
{
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (!gtk_widget_get_mapped (self->field))
    return key == GDK_KEY_Escape
           && gtk_widget_activate_action (GTK_WIDGET (self), "battle.select", NULL);
  return lu_tool_bar_press (self->tool_bar,
                            key == GDK_KEY_KP_Enter ? GDK_KEY_Return : gdk_keyval_to_lower (key));
}

void
lu_battle_page_add_keys (LuBattlePage *self)
{
  GtkEventController *offers = gtk_event_controller_key_new ();
  GtkEventController *page_keys = gtk_shortcut_controller_new ();
  GtkEventController *field_keys = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                                                gtk_named_action_new (keys[i].action));
      g_autoptr (GVariant) argument =
          keys[i].argument != NULL ? g_variant_parse (NULL, keys[i].argument, NULL, NULL, NULL)
                                   : NULL;

      gtk_shortcut_set_arguments (shortcut, argument);
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (keys[i].field_only ? field_keys : page_keys), shortcut);
    }
  g_signal_connect (offers, "key-pressed", G_CALLBACK (on_key_pressed), self);

  /* The last to be added is asked first, and a tool may want the 0 of a count. */
  gtk_widget_add_controller (GTK_WIDGET (self), page_keys);
  gtk_widget_add_controller (GTK_WIDGET (self), offers);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), field_keys);
}
