#include "app/floor/lu-battle-page-private.h"

#include "app/combat/lu-combat-tool.h"
#include "app/country/lu-country-tool.h"
#include "app/field/lu-replay-tool.h"
#include "app/field/lu-ruler-tool.h"
#include "app/floor/lu-put-tool.h"
#include "app/floor/lu-select-tool.h"
#include "app/floor/lu-settle-tool.h"
#include "app/gunnery/lu-gun-tool.h"
#include "app/lu-menus.h"
#include "app/solo/lu-general-tool.h"
#include "app/survey/lu-photo-sources.h"
#include "app/survey/lu-survey-tool.h"

G_DEFINE_FINAL_TYPE (LuBattlePage, lu_battle_page, LU_TYPE_FIELD_PAGE)

gboolean
lu_battle_page_is_preparing (LuBattlePage *self)
{
  LuTool *tool = lu_canvas_get_tool (self->canvas);

  return LU_IS_PUT_TOOL (tool) || LU_IS_COUNTRY_TOOL (tool);
}

/* While the battle is replayed the panel would show another moment, and no order can be given. */
static void
update_actions (LuBattlePage *self)
{
  static const char *const ordering[] = { "battle.give",     "battle.end-move",   "battle.answer",
                                          "battle.type",     "battle.count",      "battle.photo",
                                          "battle.names",    "battle.set-up",     "battle.import",
                                          "battle.catch-up", "battle.mend",       "battle.survey",
                                          "battle.paste",    "battle.step-phase", "battle.list",
                                          "battle.unit" };
  const LuBattle *battle = lu_session_get_battle (self->session);
  gboolean has_bolt = battle->book->has_bolt (battle->table);
  gboolean live = !LU_IS_REPLAY_TOOL (lu_canvas_get_tool (self->canvas));

  for (guint i = 0; i < G_N_ELEMENTS (ordering); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), ordering[i], live);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battle.guns", live && has_bolt);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battle.danger", has_bolt);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battle.chance",
                                 live && lu_book_can_judge (battle->book, LU_ORDER_DRAW));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battle.undo",
                                 live && lu_battle_can_undo (battle));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battle.redo",
                                 live && lu_battle_can_redo (battle));
  gtk_widget_set_sensitive (GTK_WIDGET (self->count_button), live);
  gtk_widget_set_sensitive (GTK_WIDGET (self->catch_up_button), live);
  gtk_widget_set_visible (self->panel, live);
}

/* Once the toss is won, a click on the field is meant to move a man and not to put down more. */
static void
leave_preparations (LuBattlePage *self)
{
  gboolean was_in_play = self->in_play;

  self->in_play = lu_table_is_in_play (lu_session_get_table (self->session));
  if (self->in_play && !was_in_play && lu_battle_page_is_preparing (self))
    lu_canvas_take_tool (self->canvas, lu_select_tool_new (self->canvas, NULL));
}

/* After each order, the panel leads on to what is next to be judged. */
static void
lead_on (LuBattlePage *self)
{
  LuTool *tool = lu_canvas_get_tool (self->canvas);

  if (lu_combat_tool_is_due (self->session) && LU_IS_SELECT_TOOL (tool)
      && !lu_select_tool_is_busy (LU_SELECT_TOOL (tool)))
    lu_canvas_take_tool (self->canvas, lu_combat_tool_new (self->canvas, 0));
}

static void
on_outlook_changed (LuBattlePage *self)
{
  if (!lu_session_is_settling (self->session)
      || LU_IS_SETTLE_TOOL (lu_canvas_get_tool (self->canvas)))
    return;
  gtk_stack_set_visible_child (self->stack, self->field);
  lu_canvas_take_tool (self->canvas, lu_settle_tool_new (self->canvas));
}

static GtkToggleButton *
get_mode_button (LuBattlePage *self)
{
  LuTool *tool = lu_canvas_get_tool (self->canvas);

  if (gtk_stack_get_visible_child (self->stack) != self->field)
    return self->score_button;
  if (LU_IS_REPLAY_TOOL (tool))
    return self->replay_button;
  if (LU_IS_COUNTRY_TOOL (tool))
    return self->country_button;
  return LU_IS_PUT_TOOL (tool)     ? self->put_button
         : LU_IS_RULER_TOOL (tool) ? self->ruler_button
                                   : self->move_button;
}

static void
on_tool_changed (LuBattlePage *self)
{
  LuTool *tool = lu_canvas_get_tool (self->canvas);

  lu_gun_card_show (self->gun_card, self->session,
                    LU_IS_GUN_TOOL (tool) ? lu_gun_tool_get_sighting (LU_GUN_TOOL (tool)) : NULL);
  lu_turn_card_show_bout (self->turn_card, self->session,
                          LU_IS_COMBAT_TOOL (tool) ? lu_combat_tool_get_bout (LU_COMBAT_TOOL (tool))
                                                   : NULL);
  gtk_toggle_button_set_active (get_mode_button (self), TRUE);
  update_actions (self);
}

static void
on_menu_wanted (LuBattlePage *self, double x, double y)
{
  g_autoptr (GMenuModel) menu = NULL;
  LuPointer pointer;

  if (lu_session_is_settling (self->session)
      || LU_IS_REPLAY_TOOL (lu_canvas_get_tool (self->canvas))
      || LU_IS_GENERAL_TOOL (lu_canvas_get_tool (self->canvas))
      || LU_IS_SURVEY_TOOL (lu_canvas_get_tool (self->canvas)))
    return;
  if (!LU_IS_SELECT_TOOL (lu_canvas_get_tool (self->canvas)))
    lu_canvas_take_tool (self->canvas, lu_select_tool_new (self->canvas, NULL));
  pointer = lu_canvas_point (self->canvas, (LuVec){ x, y }, 0);
  menu = lu_select_tool_dup_menu (LU_SELECT_TOOL (lu_canvas_get_tool (self->canvas)), &pointer);
  if (menu != NULL)
    lu_menu_pop_up (self->piece_popover, menu, GTK_WIDGET (self->canvas), x, y);
}

static void
on_mend (LuBattlePage *self, int number)
{
  lu_order_bar_mend (self->order_bar, number);
}

static void
focus_field (LuBattlePage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
lu_battle_page_grab_focus (GtkWidget *widget)
{
  LuBattlePage *self = LU_BATTLE_PAGE (widget);

  gtk_stack_set_visible_child (GTK_STACK (self->panel), self->overview);
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (self->stack) == self->field
                                    ? GTK_WIDGET (self->canvas)
                                    : GTK_WIDGET (self->score_view));
}

static void
take_tool (LuFieldPage *page, LuTool *tool)
{
  lu_battle_page_take_tool (GTK_WIDGET (page), tool);
}

LuFieldPage *
lu_battle_page_new (LuSession *session)
{
  LuBattlePage *self = g_object_new (LU_TYPE_BATTLE_PAGE, NULL);

  self->session = session;
  self->in_play = lu_table_is_in_play (lu_session_get_table (session));
  g_signal_connect_object (session, "changed", G_CALLBACK (leave_preparations), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (lead_on), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "outlook-changed", G_CALLBACK (on_outlook_changed), self,
                           G_CONNECT_SWAPPED);

  lu_field_page_set_up (LU_FIELD_PAGE (self), session,
                        &(LuFieldParts){ self->title, self->canvas, self->tool_bar, self->order_bar,
                                         self->menu_button, self->finish_menu });
  lu_battle_page_add_keys (self);
  lu_photo_bar_set_canvas (self->photo_bar, self->canvas);
  gtk_widget_add_controller (GTK_WIDGET (self->stack),
                             lu_photo_bar_make_drop_target (self->photo_bar));
  gtk_widget_add_controller (GTK_WIDGET (self), lu_photo_bar_make_paste_key ());
  lu_turn_card_set_session (self->turn_card, session);
  lu_clock_card_set_session (self->clock_card, session);
  lu_side_card_set_session (self->red_card, session, LU_SIDE_RED);
  lu_side_card_set_session (self->blue_card, session, LU_SIDE_BLUE);
  lu_score_view_set_session (self->score_view, session);
  lu_log_view_set_session (self->log_view, session);
  lu_piece_list_set_canvas (self->piece_list, self->canvas);

  lu_count_popover_set_session (self->count_popover, session);
  lu_catch_up_popover_set_session (self->catch_up_popover, session);
  lu_battle_page_set_up_solo (self);
  lead_on (self);

  if (lu_session_get_table (session)->pieces->len == 0)
    lu_canvas_take_tool (self->canvas, lu_session_get_table (session)->country->features->len == 0
                                           ? lu_country_tool_new (self->canvas)
                                           : lu_put_tool_new (self->canvas));
  return LU_FIELD_PAGE (self);
}

static void
lu_battle_page_dispose (GObject *object)
{
  LuBattlePage *self = LU_BATTLE_PAGE (object);

  g_clear_handle_id (&self->handing_over, g_source_remove);
  g_clear_pointer (&self->solo_key, g_free);
  if (self->adjutant != NULL)
    g_object_run_dispose (G_OBJECT (self->adjutant));
  g_clear_object (&self->adjutant);
  G_OBJECT_CLASS (lu_battle_page_parent_class)->dispose (object);
}

static void
lu_battle_page_class_init (LuBattlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType children[] = { LU_TYPE_CANVAS,     LU_TYPE_COUNT_POPOVER,    LU_TYPE_LOG_VIEW,
                       LU_TYPE_ORDER_BAR,  LU_TYPE_SIDE_CARD,        LU_TYPE_TOOL_BAR,
                       LU_TYPE_TURN_CARD,  LU_TYPE_SCORE_VIEW,       LU_TYPE_GUN_CARD,
                       LU_TYPE_CLOCK_CARD, LU_TYPE_CATCH_UP_POPOVER, LU_TYPE_PHOTO_BAR,
                       LU_TYPE_PIECE_LIST };

  for (guint i = 0; i < G_N_ELEMENTS (children); i++)
    g_type_ensure (children[i]);
  G_OBJECT_CLASS (klass)->dispose = lu_battle_page_dispose;
  LU_FIELD_PAGE_CLASS (klass)->take_tool = take_tool;
  widget_class->grab_focus = lu_battle_page_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/floor/battle-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, title);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, move_button);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, put_button);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, country_button);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, clock_card);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, ruler_button);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, score_button);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, replay_button);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, stack);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, field);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, overview);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, panel);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, piece_list);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, score_view);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, count_button);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, count_popover);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, catch_up_button);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, catch_up_popover);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, finish_menu);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, battle_menu);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, clock_place);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, secret_note);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, canvas);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, piece_popover);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, tool_bar);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, photo_bar);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, turn_card);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, red_card);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, blue_card);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, gun_card);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, log_view);
  gtk_widget_class_bind_template_child (widget_class, LuBattlePage, order_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_tool_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_wanted);
  gtk_widget_class_bind_template_callback (widget_class, on_mend);
  gtk_widget_class_bind_template_callback (widget_class, focus_field);
  gtk_widget_class_bind_template_callback (widget_class, lu_battle_page_count);
  gtk_widget_class_bind_template_callback (widget_class, lu_battle_page_take_tool);
  lu_battle_page_class_add_actions (widget_class);
  lu_battle_page_class_add_chance_actions (widget_class);
  lu_battle_page_class_add_clock_actions (widget_class);
  lu_battle_page_class_add_combat_actions (widget_class);
  lu_battle_page_class_add_import_actions (widget_class);
  lu_battle_page_class_add_players_actions (widget_class);
  lu_battle_page_class_add_solo_actions (widget_class);
  lu_battle_page_class_add_survey_actions (widget_class);
  lu_battle_page_class_add_paper_actions (widget_class);
}

static void
lu_battle_page_init (LuBattlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
