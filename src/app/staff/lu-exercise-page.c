#include "app/staff/lu-exercise-page.h"

#include "app/country/lu-country-tool.h"
#include "app/field/lu-log-view.h"
#include "app/field/lu-ruler-tool.h"
#include "app/lu-dialogs.h"
#include "app/lu-menus.h"
#include "app/print/lu-print-window.h"
#include "app/staff/lu-asking.h"
#include "app/staff/lu-debrief-view.h"
#include "app/staff/lu-due-card.h"
#include "app/staff/lu-message-window.h"
#include "app/staff/lu-prepare-window.h"
#include "app/staff/lu-rooms-button.h"
#include "app/staff/lu-ruling-window.h"
#include "app/staff/lu-scan-window.h"
#include "app/staff/lu-staff-tool.h"
#include "app/staff/lu-staff-widgets.h"
#include "base/lu-text.h"
#include "battle/lu-knowledge.h"
#include "survey/lu-picture.h"

struct _LuExercisePage
{
  LuFieldPage parent_instance;

  AdwWindowTitle *title;
  GtkToggleButton *troops_button, *country_button, *ruler_button, *debrief_button;
  LuRoomsButton *rooms_button;
  GtkMenuButton *menu_button;
  GMenu *closing_menu, *finish_menu;
  GtkStack *stack;
  GtkWidget *field;
  LuCanvas *canvas;
  GtkPopoverMenu *popover;
  LuToolBar *tool_bar;
  LuDueCard *due_card;
  LuLogView *log_view;
  LuOrderBar *order_bar;
  LuDebriefView *debrief;
};

G_DEFINE_FINAL_TYPE (LuExercisePage, lu_exercise_page, LU_TYPE_FIELD_PAGE)

static const LuBattle *
get_battle (gpointer page)
{
  return lu_session_get_battle (lu_field_page_get_session (page));
}

static GtkWindow *
get_window (gpointer page)
{
  return GTK_WINDOW (gtk_widget_get_root (page));
}

static gboolean
is_debriefing (LuExercisePage *self)
{
  return gtk_stack_get_visible_child (self->stack) != self->field;
}

/* A submenu cannot be greyed out. */
static void
offer_closing (LuExercisePage *self, gboolean offered)
{
  if (offered == (g_menu_model_get_n_items (G_MENU_MODEL (self->closing_menu)) > 0))
    return;
  if (offered)
    g_menu_append_submenu (self->closing_menu, _ ("_Close the Exercise"),
                           G_MENU_MODEL (self->finish_menu));
  else
    g_menu_remove_all (self->closing_menu);
}

/* The debrief shows other moments, and no order is given from it. */
static void
enable_actions (LuExercisePage *self)
{
  const LuBattle *battle = get_battle (self);
  const LuExercise *exercise = battle->table->exercise;
  const struct
  {
    const char *name;
    gboolean applies;
  } ordering[] = {
    { "battle.give", TRUE },
    { "battle.type", TRUE },
    { "battle.names", TRUE },
    { "battle.unit", TRUE },
    { "battle.undo", lu_battle_can_undo (battle) },
    { "battle.redo", lu_battle_can_redo (battle) },
    { "staff.commence", exercise->bodies->len > 0 },
    { "staff.advance", TRUE },
    { "staff.message", battle->table->result == LU_RESULT_NONE },
    { "battle.list", exercise->bodies->len > 0 },
    { "staff.prepare", TRUE },
    { "staff.scan", TRUE },
    { "staff.unscan", exercise->map != NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ordering); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), ordering[i].name,
                                   ordering[i].applies && !is_debriefing (self));
  offer_closing (self, lu_table_is_in_play (battle->table) && !is_debriefing (self));
}

static void
update (LuExercisePage *self)
{
  LuTool *tool = lu_canvas_get_tool (self->canvas);

  enable_actions (self);
  gtk_toggle_button_set_active (is_debriefing (self)        ? self->debrief_button
                                : LU_IS_COUNTRY_TOOL (tool) ? self->country_button
                                : LU_IS_RULER_TOOL (tool)   ? self->ruler_button
                                                            : self->troops_button,
                                TRUE);
}

static void
show_with_tool (LuExercisePage *self, GtkWidget *view, LuTool *tool)
{
  lu_field_page_commit_tool (self);
  gtk_stack_set_visible_child (self->stack, view);
  lu_canvas_take_tool (self->canvas, tool);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
lu_exercise_page_take_tool (LuFieldPage *page, LuTool *tool)
{
  show_with_tool (LU_EXERCISE_PAGE (page), LU_EXERCISE_PAGE (page)->field, tool);
}

static void
on_debrief (GtkWidget *page, const char *action, GVariant *unused)
{
  LuExercisePage *self = LU_EXERCISE_PAGE (page);

  show_with_tool (self, GTK_WIDGET (self->debrief), lu_tool_new_plain (self->canvas));
  lu_debrief_view_show (self->debrief, lu_field_page_get_session (page));
}

static void
on_commence (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_field_page_commit_tool (page);
  gtk_widget_activate_action (page, "battle.give", "s", "commence");
}

/* A route that is still being clicked out is given first. */
static void
on_advance (GtkWidget *page, const char *action, GVariant *order)
{
  gtk_widget_grab_focus (page);
  lu_field_page_commit_tool (page);
  if (lu_table_is_in_play (get_battle (page)->table))
    lu_session_give (lu_field_page_get_session (page), g_variant_get_string (order, NULL));
}

static void
on_rule (GtkWidget *page, const char *action, GVariant *parties)
{
  g_autofree const char **attackers = NULL;
  const char *defender = NULL;

  g_variant_get (parties, "(^a&s&s)", &attackers, &defender);
  lu_ruling_window_present (get_window (page), lu_field_page_get_session (page), attackers,
                            defender);
}

/* It is from the leader of the body that is selected. */
static void
on_message (GtkWidget *page, const char *action, GVariant *unused)
{
  LuTool *tool = lu_canvas_get_tool (LU_EXERCISE_PAGE (page)->canvas);
  const LuBody *body =
      LU_IS_STAFF_TOOL (tool) ? lu_staff_tool_get_first (LU_STAFF_TOOL (tool)) : NULL;

  lu_message_window_present (
      get_window (page), lu_field_page_get_session (page),
      body != NULL ? lu_exercise_get_handler (get_battle (page)->table->exercise, body) : NULL);
}

static void
on_prepare (GtkWidget *page, const char *action, GVariant *part)
{
  gtk_widget_activate_action (page, "battle.select", NULL);
  lu_prepare_window_present (get_window (page), lu_field_page_get_session (page),
                             g_variant_get_string (part, NULL));
}

static void
on_scan_chosen (GtkWidget *page, const char *path)
{
  lu_scan_window_present (get_window (page), lu_field_page_get_session (page), path);
}

static void
on_scan (GtkWidget *page, const char *action, GVariant *unused)
{
  gtk_widget_grab_focus (page);
  lu_dialog_choose_file (
      page, &(LuChoosing){ _ ("Choose a Scanned Map"), _ ("Pictures"), lu_picture_suffixes },
      on_scan_chosen);
}

static void
on_unscan (GtkWidget *page, const char *action, GVariant *unused)
{
  gtk_widget_activate_action (page, "battle.give", "s", "map");
}

static void
print (GtkWidget *page, LuSubject subject, LuViewpoint viewpoint)
{
  g_autoptr (LuPress) press =
      lu_press_new (get_battle (page), lu_session_get_path (lu_field_page_get_session (page)));

  lu_print_window_present (get_window (page), press,
                           &(LuRequest){ subject, .viewpoint = viewpoint });
}

/* With no subject named, it offers what is most likely wanted now. */
static void
on_print (GtkWidget *page, const char *action, GVariant *word)
{
  const LuTable *table = get_battle (page)->table;
  int subject = lu_word_find (lu_subject_words, g_variant_get_string (word, NULL));

  if (subject < 0)
    subject = is_debriefing (LU_EXERCISE_PAGE (page)) || table->result != LU_RESULT_NONE
                  ? LU_SUBJECT_REPORT
              : table->move == 0 ? LU_SUBJECT_BRIEFING
                                 : LU_SUBJECT_SLIP;
  print (page, subject,
         subject == LU_SUBJECT_REPORT ? LU_UMPIRE : (LuViewpoint){ NULL, LU_SIDE_RED, TRUE });
}

static void
on_slip (GtkWidget *page, const char *action, GVariant *name)
{
  LuViewpoint viewpoint;

  gtk_widget_grab_focus (page);
  if (lu_viewpoint_find (&viewpoint, get_battle (page)->table, g_variant_get_string (name, NULL),
                         NULL))
    print (page, get_battle (page)->table->move > 0 ? LU_SUBJECT_SLIP : LU_SUBJECT_BRIEFING,
           viewpoint);
}

static void
on_room (GtkWidget *page, const char *action, GVariant *name)
{
  LuViewpoint viewpoint;

  gtk_widget_grab_focus (page);
  if (lu_viewpoint_find (&viewpoint, get_battle (page)->table, g_variant_get_string (name, NULL),
                         NULL))
    lu_rooms_button_present (LU_EXERCISE_PAGE (page)->rooms_button, viewpoint);
}

static void
on_menu_wanted (LuExercisePage *self, double x, double y)
{
  LuTool *tool = lu_canvas_get_tool (self->canvas);
  LuPointer pointer = lu_canvas_point (self->canvas, (LuVec){ x, y }, 0);
  g_autoptr (GMenuModel) menu =
      LU_IS_STAFF_TOOL (tool) ? lu_staff_tool_dup_menu (LU_STAFF_TOOL (tool), &pointer) : NULL;

  if (menu != NULL)
    lu_menu_pop_up (self->popover, menu, GTK_WIDGET (self->canvas), x, y);
}

static void
on_list (GtkWidget *page, const char *action, GVariant *unused)
{
  LuExercisePage *self = LU_EXERCISE_PAGE (page);
  g_autoptr (GMenuModel) menu = NULL;

  if (!LU_IS_STAFF_TOOL (lu_canvas_get_tool (self->canvas)))
    gtk_widget_activate_action (page, "battle.select", NULL);
  menu = lu_staff_tool_dup_list (LU_STAFF_TOOL (lu_canvas_get_tool (self->canvas)));
  lu_menu_pop_up (self->popover, menu, GTK_WIDGET (self->canvas), 0, 0);
}

static void
on_choose (GtkWidget *page, const char *action, GVariant *name)
{
  LuTool *tool = lu_canvas_get_tool (LU_EXERCISE_PAGE (page)->canvas);

  if (LU_IS_STAFF_TOOL (tool))
    lu_staff_tool_choose (LU_STAFF_TOOL (tool), g_variant_get_string (name, NULL));
}

static void
on_mend (LuExercisePage *self, int number)
{
  lu_order_bar_mend (self->order_bar, number);
}

static void
focus_field (LuExercisePage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
paint_scan (cairo_t *cr, LuTheme *theme, gpointer page)
{
  lu_scan_paint (lu_session_get_scan (lu_field_page_get_session (page), NULL), cr,
                 lu_canvas_get_view (LU_EXERCISE_PAGE (page)->canvas),
                 lu_country_size (get_battle (page)->table->country), theme);
}

static const LuKey keys[] = {
  { "e", "staff.advance", "'end'" },
  { "space", "staff.advance", "'run'", TRUE },
  { "m", "staff.message" },
  { "F4", "staff.prepare", "'ideas'" },
  { "F5", "staff.debrief" },
  { "F9", "staff.room", "'red'" },
  { "<Shift>F9", "staff.room", "'blue'" },
  { NULL },
};

LuFieldPage *
lu_exercise_page_new (LuSession *session)
{
  LuExercisePage *self = g_object_new (LU_TYPE_EXERCISE_PAGE, NULL);
  const LuTable *table = lu_session_get_table (session);

  lu_field_page_set_up (LU_FIELD_PAGE (self), session,
                        &(LuFieldParts){ self->title, self->canvas, self->tool_bar, self->order_bar,
                                         self->menu_button, self->finish_menu });
  lu_field_page_add_keys (LU_FIELD_PAGE (self), keys);
  lu_canvas_set_backdrop (self->canvas, paint_scan, self);
  lu_due_card_set_session (self->due_card, session);
  lu_log_view_set_session (self->log_view, session);
  lu_rooms_button_set_session (self->rooms_button, session);
  if (table->exercise->bodies->len + table->country->features->len == 0
      && table->exercise->map == NULL)
    lu_canvas_take_tool (self->canvas, lu_country_tool_new (self->canvas));
  return LU_FIELD_PAGE (self);
}

static gboolean
lu_exercise_page_grab_focus (GtkWidget *widget)
{
  LuExercisePage *self = LU_EXERCISE_PAGE (widget);

  return gtk_widget_grab_focus (is_debriefing (self) ? GTK_WIDGET (self->debrief)
                                                     : GTK_WIDGET (self->canvas));
}

static const struct
{
  const char *name, *parameter;
  GtkWidgetActionActivateFunc activate;
} actions[] = {
  { "battle.print", "s", on_print },       { "staff.advance", "s", on_advance },
  { "staff.commence", NULL, on_commence }, { "staff.unscan", NULL, on_unscan },
  { "staff.rule", "(ass)", on_rule },      { "staff.message", NULL, on_message },
  { "staff.prepare", "s", on_prepare },    { "staff.scan", NULL, on_scan },
  { "staff.room", "s", on_room },          { "staff.slip", "s", on_slip },
  { "staff.debrief", NULL, on_debrief },   { "battle.list", NULL, on_list },
  { "staff.choose", "s", on_choose },
};

static void
lu_exercise_page_class_init (LuExercisePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType children[] = { LU_TYPE_CANVAS,    LU_TYPE_DEBRIEF_VIEW, LU_TYPE_DUE_CARD, LU_TYPE_LOG_VIEW,
                       LU_TYPE_ORDER_BAR, LU_TYPE_ROOMS_BUTTON, LU_TYPE_TOOL_BAR };

  for (guint i = 0; i < G_N_ELEMENTS (children); i++)
    g_type_ensure (children[i]);
  widget_class->grab_focus = lu_exercise_page_grab_focus;
  LU_FIELD_PAGE_CLASS (klass)->take_tool = lu_exercise_page_take_tool;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/staff/exercise-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, title);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, troops_button);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, country_button);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, ruler_button);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, debrief_button);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, rooms_button);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, closing_menu);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, finish_menu);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, stack);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, field);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, canvas);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, popover);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, tool_bar);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, due_card);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, log_view);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, order_bar);
  gtk_widget_class_bind_template_child (widget_class, LuExercisePage, debrief);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_wanted);
  gtk_widget_class_bind_template_callback (widget_class, on_mend);
  gtk_widget_class_bind_template_callback (widget_class, focus_field);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].parameter,
                                     actions[i].activate);
  lu_field_page_class_add_asking_action (widget_class);
}

static void
lu_exercise_page_init (LuExercisePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
