/* A battle being umpired in the window, which every widget watches and gives its orders to.
 *
 * "changed": an order has been given, and pointers into the table are stale.
 * "outlook-changed": the forecast, the notice or the question has changed; it also follows the
 * other.
 * "told": what came of an order may be shown. It follows "changed", at once unless in suspense.
 * "turning": an order is about to end the move or the putting down, and others may go in first.
 * "clock-changed": a clock order has been given, which changes nothing else. */
#pragma once

#include "app/files/lu-autosave.h"
#include "battle/lu-conflicts.h"

#define LU_TYPE_SESSION (lu_session_get_type ())

G_DECLARE_FINAL_TYPE (LuSession, lu_session, LU, SESSION, GObject)

/* Takes @document. */
LuSession *lu_session_new (LuDocument *document);

/* Takes @battle, which will be saved in the folder of battles under its title. */
LuSession *lu_session_new_on_shelf (LuBattle *battle);

LuAutosave *lu_session_get_autosave (LuSession *self);
const char *lu_session_get_path (LuSession *self);
const LuBattle *lu_session_get_battle (LuSession *self);
const LuTable *lu_session_get_table (LuSession *self);

/* The order stands whatever its faults. This fails only if it can mean nothing, or is refused in a
 * solo game. */
gboolean lu_session_try (LuSession *self, const char *order, GError **error);

/* Likewise for several, as lu_battle_give_all() takes them. */
gboolean
lu_session_try_all (LuSession *self, const char *const *orders, guint *failed, GError **error);

/* As lu_session_try(), and a failure becomes the notice. */
gboolean lu_session_give (LuSession *self, const char *order);

/* Likewise for an order that is never refused, such as the computer's own. */
gboolean lu_session_relay (LuSession *self, const char *order);

/* Why the player's last order was refused, or NULL. Overruling gives it after all. */
const char *lu_session_get_refusal (LuSession *self);
void lu_session_overrule (LuSession *self);

/* The toss waits until the computer has put down, so that the player's men are down before he sees
 * where. The second gives it. */
gboolean lu_session_is_opening (LuSession *self);
void lu_session_open (LuSession *self);

/* Undoes all since the player last ended his move. */
void lu_session_take_back (LuSession *self);

/* Gives @order in the place of that entry: by undoing it if it is the last, or else by amending. */
void lu_session_reword (LuSession *self, int number, const char *order);

/* While a bolt is shown flying, nothing should tell whom it will fell. */
void lu_session_set_suspense (LuSession *self, gboolean suspense);

/* Of the last order given, or NULL. */
const LuOutcome *lu_session_get_outcome (LuSession *self);

/* Reminders about the last order, or NULL. */
const char *lu_session_get_notice (LuSession *self);
void lu_session_set_notice (LuSession *self, const char *notice);

GArray *lu_session_get_conflicts (LuSession *self);
GArray *lu_session_get_rings (LuSession *self);

/* The LuTask of this phase. It is another array after each order. */
GArray *lu_session_get_tasks (LuSession *self);

/* What ending the move would do, or NULL if none is in play. */
const LuRuling *lu_session_get_forecast (LuSession *self);

/* The order that is so forecast. */
char *lu_session_dup_ending (LuSession *self);

/* A label for the button that gives it. */
char *lu_session_dup_onward (LuSession *self);

/* While the move is being settled, the forecast asks its questions and follows the umpire's
 * choices. Any order that changes the table ends that. */
gboolean lu_session_is_settling (LuSession *self);
void lu_session_set_settling (LuSession *self, gboolean settling);

/* @clauses are the "dead" and "prisoners" of the order that will end the move. */
void lu_session_choose_fates (LuSession *self, const char *clauses);

/* Ends the move as forecast if there is nothing to show, or it has been shown; else starts
 * settling. */
void lu_session_end_move (LuSession *self);

/* The ruling whose questions are being put, or NULL. */
const LuRuling *lu_session_get_asking (LuSession *self);

/* The question that waits for an answer, or NULL. */
const LuQuestion *lu_session_get_question (LuSession *self);
void lu_session_answer (LuSession *self, gboolean yes);

/* While settling: puts this man's close call before the others. FALSE if he has none waiting
 * behind another. */
gboolean lu_session_ask_about (LuSession *self, const LuPiece *man);

/* While settling: the string bears out the mirror in every open close call. */
void lu_session_confirm_close_calls (LuSession *self);
