/* A new battle, a recent one, the example, or a campaign.
 *
 * "started" (LuSession *): a battle has been made. "chosen" (GFile *): a battle or a campaign is
 * to be opened. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_START_PAGE (lu_start_page_get_type ())

G_DECLARE_FINAL_TYPE (LuStartPage, lu_start_page, LU, START_PAGE, GtkBox)

/* Lists the scenarios and the recent battles and campaigns again. */
void lu_start_page_refresh (LuStartPage *self);

/* That is chosen for a new battle. */
const LuBook *lu_start_page_get_book (LuStartPage *self);
