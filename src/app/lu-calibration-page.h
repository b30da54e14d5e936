/* Trial shots, and the gun that they make. It emits "done" once the battle has that gun. */
#pragma once

#include "app/lu-session.h"
#include "io/lu-profile.h"

#include <adwaita.h>

#define LU_TYPE_CALIBRATION_PAGE (lu_calibration_page_get_type ())

G_DECLARE_FINAL_TYPE (LuCalibrationPage, lu_calibration_page, LU, CALIBRATION_PAGE, AdwBin)

/* It borrows @session, and holds the LuRealShot in @record. @own is the profile of the user's that
 * the battle has now, whose trials are carried on; or NULL. */
void lu_calibration_page_begin (LuCalibrationPage *self,
                                LuSession *session,
                                const LuProfile *own,
                                GArray *record,
                                gboolean with_record);
