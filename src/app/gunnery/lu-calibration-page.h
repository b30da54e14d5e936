/* Trial shots, and the gun that they make. It emits "done" once the battle has that gun. */
#pragma once

#include "app/lu-session.h"
#include "io/lu-profile.h"

#include <adwaita.h>

#define LU_TYPE_CALIBRATION_PAGE (lu_calibration_page_get_type ())

G_DECLARE_FINAL_TYPE (LuCalibrationPage, lu_calibration_page, LU, CALIBRATION_PAGE, AdwBin)

/* It borrows @session. @own is the profile of the user's that the battle has now, which is carried
 * on; or NULL. */
LuCalibrationPage *
lu_calibration_page_new (LuSession *session, const LuProfile *own, guint n_real_shots);

/* Ticks the box that counts the battle's real shots. */
void lu_calibration_page_count_battle (LuCalibrationPage *self);

/* If shots have been entered since it last did so, says that they are not saved and is TRUE. */
gboolean lu_calibration_page_warn (LuCalibrationPage *self);
