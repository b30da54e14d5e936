/* Beside the field while a gun is laid: the flight from the side, each man's chance, and the
 * elevation. It emits "done" when it no longer needs the keys. */
#pragma once

#include "app/gunnery/lu-sighting.h"

#include <adwaita.h>

#define LU_TYPE_GUN_CARD (lu_gun_card_get_type ())

G_DECLARE_FINAL_TYPE (LuGunCard, lu_gun_card, LU, GUN_CARD, GtkBox)

/* It borrows @session. With no @sighting, it hides. */
void lu_gun_card_show (LuGunCard *self, LuSession *session, LuSighting *sighting);
