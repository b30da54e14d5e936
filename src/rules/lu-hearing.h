/* One order being judged: what a book's judges work with. */
#pragma once

#include "rules/lu-book.h"

struct LuHearing
{
  const LuBook *book;
  const LuOrder *order;
  const LuOccasion *occasion;
  const LuTable *before;
  const LuTable *table; /* a copy of it, which each event changes as it is emitted */
  LuRuling *ruling;
};

LuRuling *lu_hearing_hold (const LuBook *book,
                           const LuTable *table,
                           const LuOrder *order,
                           const LuOccasion *occasion,
                           LuJudgeFunc judge,
                           GError **error);

/* Putting down a piece is the only event that invalidates pointers to the table's pieces. */
void lu_hearing_emit (LuHearing *self, const LuEvent *event);
gboolean lu_hearing_emit_checked (LuHearing *self, const LuEvent *event, GError **error);
void lu_hearing_set_state (LuHearing *self, const LuPiece *piece, LuState state, LuCause cause);
void lu_hearing_set_holder (LuHearing *self, const LuPiece *gun, LuSide holder, LuCause cause);

/* Takes back every event so far: the order comes to nothing. Pieces of its table are then stale. */
void lu_hearing_void (LuHearing *self);

/* Raises the book's fault number @kind against @piece; @piece and @facts may be NULL. The same
 * fault in several pieces is one fault, told of the piece that misses by most. */
void lu_hearing_fault (LuHearing *self, guint kind, const LuPiece *piece, const LuFault *facts);

void lu_hearing_note (LuHearing *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Puts the question "@topic-@subject" to the umpire. It takes @question's text, and returns his
 * answer, or else @question's. */
gboolean
lu_hearing_ask (LuHearing *self, const char *topic, const char *subject, LuQuestion *question);

/* His answer in this move to such a question, or NULL. */
const LuAnswer *lu_answer_find (const LuTable *table, const char *topic, const char *subject);

gboolean lu_hearing_locate (LuHearing *self, const LuWhere *where, LuPoint *point, GError **error);

/* The dice for @occasion in this move, which are the same however often it is judged. */
LuDice lu_hearing_get_dice (const LuHearing *self, const char *occasion);
