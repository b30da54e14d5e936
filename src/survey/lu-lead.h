/* One card's part in a proposal: the men whom it leads, and the order that brings them to it. */
#pragma once

#include "survey/lu-reading.h"

typedef struct
{
  LuFind find;
  gboolean is_gun;
  gboolean unseen;  /* its card was not found, and is imagined where the mirror has its men */
  gboolean at_rest; /* the card lies where the log last saw it, or is unseen */

  /* The umpire's mending. */
  LuVec shift;
  LuHeading turn;
  int ranks;          /* 0 keeps their formation */
  GPtrArray *toggled; /* interned names of men who go though they would not, or the reverse */
  gboolean left_out;

  /* As last judged. */
  GArray *ids;      /* of the pieces that it stands for */
  char *order;      /* NULL if they are left alone */
  LuRuling *ruling; /* likewise */
} LuLead;

LuLead lu_lead_new (const LuFind *find);

/* For the group that @piece is in. */
LuLead lu_lead_new_unseen (const LuTable *table, const LuPiece *piece);
void lu_lead_clear (LuLead *self);

static inline gboolean
lu_lead_is_mended (const LuLead *self)
{
  return lu_vec_length (self->shift) > 0 || self->turn != 0 || self->ranks > 0
         || self->toggled->len > 0;
}

static inline LuVec
lu_lead_get_tip (const LuLead *self)
{
  return lu_vec_add (self->find.tip, self->shift);
}

/* Shifts its pieces from where they stand on the table @after it, which may not be at the card. */
void lu_lead_drag (LuLead *self, const LuTable *after, LuVec by);

/* Of its body, the largest group that could have reached the card, armed men before others. With
 * nobody mirrored, those who are counted. */
GPtrArray *lu_lead_list_group (const LuLead *self, const LuBook *book, const LuTable *table);

/* Two opposite corners round the mirrored pieces of that group, where they stand and where they
 * will. FALSE if there are none. */
gboolean lu_lead_measure (const LuLead *self,
                          const LuBook *book,
                          const LuTable *table,
                          LuVec from[2],
                          LuVec to[2]);

/* NULL if @pieces stand by the card already. A gun takes the men @with, or else its usual crew. */
char *
lu_lead_dup_order (const LuLead *self, const LuTable *table, GPtrArray *pieces, GPtrArray *with);
