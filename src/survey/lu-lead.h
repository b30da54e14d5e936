/* One card's part in a proposal: the men whom it leads, and the order that brings them to it. */
#pragma once

#include "survey/lu-reading.h"

typedef struct
{
  LuFind find;
  gboolean is_gun;
  gboolean at_rest; /* the card lies where the log last saw it */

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

/* Of its body, the largest group that could have reached the card, armed men before others. With
 * nobody mirrored, those who are counted. */
GPtrArray *lu_lead_list_group (const LuLead *self, const LuBook *book, const LuTable *table);

/* NULL if @pieces stand by the card already. A gun takes the men @with, or else its usual crew. */
char *
lu_lead_dup_order (const LuLead *self, const LuTable *table, GPtrArray *pieces, GPtrArray *with);
