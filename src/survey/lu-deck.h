/* The printed cards of a battle: which AprilTag stands for what, and the shape of a card.
 *
 *      ▲        The tip of the arrow is what is measured. A mark's tip touches its point, and
 *   ┌─────┐     the card may lie any way round. Any other card points straight at its men,
 *   │ tag │     with its tip at the middle of their rear or front rank, or at either end of
 *   └─────┘     its gun.
 *
 * Users keep their cards, so neither the codes nor the shape may ever change. */
#pragma once

#include "battle/lu-battle.h"
#include "measure/lu-landmarks.h"

/* A card is this many cells wide: the tag's eight, and a white one on each side. */
#define LU_CARD_CELLS 10
#define LU_TAG_CELLS 8

/* Cells from the middle of the tag to the tip, which is on the card's front edge. */
#define LU_CARD_TIP 6.5

/* Inches across a card, unless another size is asked for. */
#define LU_CARD_WIDTH 3.5

typedef enum
{
  LU_CARD_MARK,
  LU_CARD_BODY,
  LU_CARD_GUN,
} LuCardKind;

typedef struct
{
  LuCardKind kind;
  int code;         /* in the family tag36h11, or -1 if the codes have run out */
  const char *name; /* interned */
  LuLandmark mark;  /* of a mark */
  LuSide side;      /* of the others */
} LuCard;

/* LuCard: the marks, and then each body and gun that is on the field. A code follows from the name,
 * so a card serves in any battle that has the name. Where two names want one code, the first to
 * have been given has it, even if that was undone; so @battle must not be a copy. */
GArray *lu_deck_new (const LuBattle *battle);

/* The name on the card that stands for @piece, or NULL. */
static inline const char *
lu_piece_get_card_name (const LuPiece *piece)
{
  return lu_piece_is_gun (piece) && !piece->boxed ? piece->name : piece->body;
}

const LuCard *lu_deck_find (GArray *deck, int code);

/* Which cells of the tag are white, with its front row first and each row from the left. */
void lu_tag_get_cells (int code, gboolean white[LU_TAG_CELLS][LU_TAG_CELLS]);
