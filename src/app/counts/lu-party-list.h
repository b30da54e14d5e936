/* One side's bodies and guns, from which those in a combat are picked and counted.
 *
 * "changed": the umpire has picked, dropped or counted one.
 * "done": he has picked a gun, or pressed Enter in a count. */
#pragma once

#include "model/lu-table.h"

#include <adwaita.h>

#define LU_TYPE_PARTY_LIST (lu_party_list_get_type ())

G_DECLARE_FINAL_TYPE (LuPartyList, lu_party_list, LU, PARTY_LIST, GtkBox)

typedef struct
{
  const char *role; /* translated, with a {side}: "{side} fires" */
  gboolean men, guns;
  gboolean only_one;
  gboolean square; /* they may be said to stand in one */
} LuPartyTerms;

/* Drops any that @terms do not allow. */
void lu_party_list_show (LuPartyList *self,
                         const LuTable *table,
                         LuSide side,
                         const LuPartyTerms *terms);
void lu_party_list_clear (LuPartyList *self);

/* The name of the first to be picked, or NULL. */
const char *lu_party_list_get_first (LuPartyList *self);
gboolean lu_party_list_is_in_square (LuPartyList *self);

/* Adds a WHO, in the order in which they were picked. */
gboolean lu_party_list_phrase (LuPartyList *self, GString *order, GError **error);
