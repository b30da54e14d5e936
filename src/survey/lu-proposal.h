/* The move that some photographs show, as orders that have been judged but not yet given. */
#pragma once

#include "battle/lu-umpire.h"
#include "survey/lu-lead.h"

/* All but the readings and the mending are as it was last judged. */
typedef struct
{
  GPtrArray *readings; /* LuReading, in the order that they came */
  GArray *leads;       /* LuLead, guns first */
  GArray *missing;     /* LuCard of the bodies and guns that no photograph shows */
  LuTable *after;
} LuProposal;

LuProposal *lu_proposal_new (void);
void lu_proposal_free (LuProposal *self);

/* The mending of any card that they show in a new place is dropped. Judge it afterwards. */
void lu_proposal_add (LuProposal *self, GPtrArray *readings);

/* Works out its orders afresh, from the battle as it now is. Pointers to leads do not outlast this.
 */
void lu_proposal_judge (LuProposal *self, const LuBattle *battle);

LuLead *lu_proposal_find (const LuProposal *self, const char *name);

/* Lets the umpire move the group of @piece though its card was not found, so that a gun can still
 * go before the men. Judge it afterwards. */
void lu_proposal_adopt (LuProposal *self, const LuPiece *piece);

/* NULL-terminated, to be given together. Those that lay the photographs under the field are left
 * out unless their files will be @kept. */
GStrv lu_proposal_dup_orders (const LuProposal *self, gboolean kept);

/* Writes the photographs beside the battle's @log. */
gboolean lu_proposal_keep (const LuProposal *self, const char *log, GError **error);

/* lu-proposal-notes.c. Sentences: whatever the readings passed over, the cards that were not found,
 * and the men and guns that the orders would leave behind. @battle is as it was judged against. */
GPtrArray *lu_proposal_list_notes (const LuProposal *self, const LuBattle *battle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuProposal, lu_proposal_free)
