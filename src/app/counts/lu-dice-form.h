/* Settles and books a melee, a volley, a test of morale or a cannon shot from counts and one line
 * of dice. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_DICE_FORM (lu_dice_form_get_type ())

G_DECLARE_FINAL_TYPE (LuDiceForm, lu_dice_form, LU, DICE_FORM, GtkBox)

/* Whether a game with dice is in play, and has men who are only counted. */
gboolean lu_dice_form_is_wanted (const LuBattle *battle);

void lu_dice_form_show (LuDiceForm *self, LuSession *session);
