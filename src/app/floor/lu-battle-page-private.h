#pragma once

#include "app/clock/lu-clock-card.h"
#include "app/field/lu-log-view.h"
#include "app/field/lu-order-bar.h"
#include "app/field/lu-tool-bar.h"
#include "app/floor/lu-battle-page.h"
#include "app/floor/lu-catch-up-popover.h"
#include "app/floor/lu-count-popover.h"
#include "app/floor/lu-piece-list.h"
#include "app/floor/lu-score-view.h"
#include "app/floor/lu-side-card.h"
#include "app/floor/lu-turn-card.h"
#include "app/gunnery/lu-gun-card.h"
#include "app/players/lu-players.h"
#include "app/survey/lu-photo-bar.h"

struct _LuBattlePage
{
  LuFieldPage parent_instance;

  AdwWindowTitle *title;
  GtkToggleButton *move_button, *put_button, *country_button, *ruler_button, *score_button,
      *replay_button;
  GtkStack *stack;
  LuPieceList *piece_list;
  GtkWidget *field, *panel, *overview;
  LuScoreView *score_view;
  GtkMenuButton *count_button, *catch_up_button, *menu_button;
  LuCatchUpPopover *catch_up_popover;
  LuCountPopover *count_popover;
  GMenu *finish_menu, *battle_menu;
  LuCanvas *canvas;
  GtkPopoverMenu *piece_popover;
  LuPhotoBar *photo_bar;
  LuToolBar *tool_bar;
  LuTurnCard *turn_card;
  LuClockCard *clock_card;
  GtkWidget *clock_place, *secret_note;
  LuSideCard *red_card, *blue_card;
  LuGunCard *gun_card;
  LuLogView *log_view;
  LuOrderBar *order_bar;

  LuSession *session; /* its parent's */
  gboolean in_play;   /* when it last changed */
  LuPlayers *players; /* NULL until it is asked for */
  GtkWindow *players_controls;

  LuAdjutant *adjutant;
  GMenu *solo_menu;
  char *solo_key; /* what that was made for */
  gboolean was_due;
  guint handing_over; /* the idle source that will give the field to the computer */
};

/* The tool in hand puts down men or draws the country. */
gboolean lu_battle_page_is_preparing (LuBattlePage *self);

/* lu-battle-actions.c */
void lu_battle_page_class_add_actions (GtkWidgetClass *widget_class);
void lu_battle_page_add_keys (LuBattlePage *self);

/* Offers to book by count what has befallen the body of @piece. */
void lu_battle_page_count (LuBattlePage *self, const LuPiece *piece);

/* Shows the field, with @tool. */
void lu_battle_page_take_tool (GtkWidget *page, LuTool *tool);

/* solo/lu-solo-actions.c */
void lu_battle_page_set_up_solo (LuBattlePage *self);

/* Each is in the lu-…-actions.c of its name. */
void lu_battle_page_class_add_chance_actions (GtkWidgetClass *widget_class);
void lu_battle_page_class_add_clock_actions (GtkWidgetClass *widget_class);
void lu_battle_page_class_add_combat_actions (GtkWidgetClass *widget_class);
void lu_battle_page_class_add_import_actions (GtkWidgetClass *widget_class);
void lu_battle_page_class_add_players_actions (GtkWidgetClass *widget_class);
void lu_battle_page_class_add_solo_actions (GtkWidgetClass *widget_class);
void lu_battle_page_class_add_survey_actions (GtkWidgetClass *widget_class);
void lu_battle_page_class_add_paper_actions (GtkWidgetClass *widget_class);
