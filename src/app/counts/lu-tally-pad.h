/* A button for each thing that can befall the counted men of each side and arm. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_TALLY_PAD (lu_tally_pad_get_type ())

G_DECLARE_FINAL_TYPE (LuTallyPad, lu_tally_pad, LU, TALLY_PAD, GtkBox)

/* It borrows @session, and shows it as it now stands. */
void lu_tally_pad_show (LuTallyPad *self, LuSession *session);

/* It is not where everyone is mirrored. */
gboolean lu_tally_pad_is_wanted (const LuTable *table);
