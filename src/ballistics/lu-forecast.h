/* A prediction as a job: it can be worked on other threads, and read while it sharpens. */
#pragma once

#include "ballistics/lu-gunnery.h"
#include "ballistics/lu-job.h"

typedef struct LuForecast LuForecast;

/* No shot is fired until its job is worked. It holds @gunnery. */
LuForecast *lu_forecast_new (const LuGunnery *gunnery, LuAim aim, guint n_shots, guint64 seed);

/* Cancels it, and does not wait for its workers. */
void lu_forecast_free (LuForecast *self);

LuJob *lu_forecast_get_job (LuForecast *self);

/* From the shots fired so far. */
LuPrediction *lu_forecast_dup_prediction (LuForecast *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuForecast, lu_forecast_free)
