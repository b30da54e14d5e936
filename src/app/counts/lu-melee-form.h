/* A melee settled and booked from typed counts. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_MELEE_FORM (lu_melee_form_get_type ())

G_DECLARE_FINAL_TYPE (LuMeleeForm, lu_melee_form, LU, MELEE_FORM, GtkBox)

/* It borrows @session, and shows it as it now stands. */
void lu_melee_form_show (LuMeleeForm *self, LuSession *session);
