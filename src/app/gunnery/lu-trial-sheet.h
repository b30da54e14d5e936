/* Where trial shots are entered. It emits "changed". */
#pragma once

#include "ballistics/lu-calibration.h"

#include <adwaita.h>

#define LU_TYPE_TRIAL_SHEET (lu_trial_sheet_get_type ())

G_DECLARE_FINAL_TYPE (LuTrialSheet, lu_trial_sheet, LU, TRIAL_SHEET, GtkBox)

/* @proofs, which may be NULL, are the LuProof that it starts with. */
void lu_trial_sheet_begin (LuTrialSheet *self, GArray *proofs, LuUnit unit);

/* Fails if a row with shots in it has no proper range. */
GArray *lu_trial_sheet_dup_proofs (LuTrialSheet *self, GError **error);
