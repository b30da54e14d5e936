#include "app/help/lu-whereabouts.h"

#include "app/campaign/lu-campaign-dialog.h"
#include "app/campaign/lu-campaign-page.h"
#include "app/clock/lu-clock-card.h"
#include "app/clock/lu-clock-window.h"
#include "app/combat/lu-phase-strip.h"
#include "app/country/lu-country-tool.h"
#include "app/counts/lu-calculator-window.h"
#include "app/counts/lu-chance-window.h"
#include "app/field/lu-replay-tool.h"
#include "app/files/lu-review-window.h"
#include "app/files/lu-save-banner.h"
#include "app/floor/lu-battle-page.h"
#include "app/floor/lu-catch-up-popover.h"
#include "app/floor/lu-piece-list.h"
#include "app/floor/lu-score-view.h"
#include "app/floor/lu-settle-tool.h"
#include "app/floor/lu-tape-tool.h"
#include "app/gunnery/lu-danger-tool.h"
#include "app/gunnery/lu-gun-tool.h"
#include "app/gunnery/lu-gun-window.h"
#include "app/help/lu-manual.h"
#include "app/pins/lu-pin-window.h"
#include "app/players/lu-players-controls.h"
#include "app/players/lu-players-window.h"
#include "app/print/lu-print-window.h"
#include "app/setup/lu-game-page.h"
#include "app/setup/lu-rules-page.h"
#include "app/setup/lu-setup-window.h"
#include "app/setup/lu-troop-list.h"
#include "app/solo/lu-lesson-card.h"
#include "app/solo/lu-solo-card.h"
#include "app/staff/lu-debrief-view.h"
#include "app/staff/lu-exercise-page.h"
#include "app/staff/lu-message-window.h"
#include "app/staff/lu-prepare-window.h"
#include "app/staff/lu-room-window.h"
#include "app/staff/lu-ruling-window.h"
#include "app/staff/lu-scan-window.h"
#include "app/survey/lu-survey-tool.h"

/* A widget or a tool, and what the manual says of it. */
typedef struct
{
  GType (*get_type) (void);
  const char *passage;
  gboolean needs_focus; /* since it is nearly always in sight */
} Place;

/* The first that is in sight decides, so the particular comes before the general. */
static const Place places[] = {
  { lu_order_bar_get_type, "orders", TRUE },
  { lu_clock_card_get_type, "clock", TRUE },
  { lu_save_banner_get_type, "saving" },
  { lu_catch_up_popover_get_type, "falling-behind" },
  { lu_piece_list_get_type, "keyboard#list" },

  { lu_country_tool_get_type, "country" },
  { lu_danger_tool_get_type, "gunnery#danger" },
  { lu_gun_tool_get_type, "gunnery#laying" },
  { lu_replay_tool_get_type, "report#replay" },
  { lu_settle_tool_get_type, "first-battle#melee" },
  { lu_survey_tool_get_type, "photographs#proposal" },
  { lu_tape_tool_get_type, "bodies#tape" },

  { lu_debrief_view_get_type, "kriegsspiel#debrief" },
  { lu_score_view_get_type, "score" },
  { lu_lesson_card_get_type, "solo#lesson" },
  { lu_solo_card_get_type, "solo" },
  { lu_phase_strip_get_type, "dice-game" },
  { lu_battle_page_get_type, "first-battle" },
  { lu_campaign_page_get_type, "campaigns" },
  { lu_exercise_page_get_type, "kriegsspiel#first" },

  { lu_gun_window_get_type, "calibration" },
  { lu_game_page_get_type, "setting-up#game" },
  { lu_rules_page_get_type, "setting-up#rules" },
  { lu_troop_list_get_type, "special-troops" },
  { lu_setup_window_get_type, "setting-up#forces" },
  { lu_calculator_window_get_type, "score#calculator" },
  { lu_campaign_dialog_get_type, "campaigns" },
  { lu_chance_window_get_type, "special-troops#cards" },
  { lu_clock_window_get_type, "clock#large" },
  { lu_message_window_get_type, "kriegsspiel#messages" },
  { lu_pin_window_get_type, "photographs#by-hand" },
  { lu_players_controls_get_type, "projector" },
  { lu_players_window_get_type, "projector" },
  { lu_prepare_window_get_type, "kriegsspiel#preparing" },
  { lu_print_window_get_type, "printing" },
  { lu_review_window_get_type, "saving#check" },
  { lu_room_window_get_type, "kriegsspiel#rooms" },
  { lu_ruling_window_get_type, "kriegsspiel#rulings" },
  { lu_scan_window_get_type, "kriegsspiel#preparing" },
};

static gboolean
is_in_sight (const Place *place, GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  gpointer thing =
      LU_IS_CANVAS (widget) ? (gpointer) lu_canvas_get_tool (LU_CANVAS (widget)) : widget;

  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (G_TYPE_CHECK_INSTANCE_TYPE (thing, place->get_type ()))
    return !place->needs_focus
           || (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (is_in_sight (place, child))
      return TRUE;
  return FALSE;
}

/* A plain dialog is about whatever its parent is. */
const char *
lu_whereabouts_get_passage (GtkWindow *window)
{
  for (; window != NULL; window = gtk_window_get_transient_for (window))
    for (const Place *place = places; place < places + G_N_ELEMENTS (places); place++)
      if (is_in_sight (place, GTK_WIDGET (window)))
        return place->passage;
  return LU_MANUAL_INDEX;
}
