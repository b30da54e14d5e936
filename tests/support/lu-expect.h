/* Assertions about text, JSON and painted ground. */
#pragma once

#include "base/lu-shape.h"

#include <json-glib/json-glib.h>

/* The arguments as a NULL-terminated array of strings. */
#define LU_LIST(...) ((const char *const[]){ __VA_ARGS__, NULL })

#define lu_assert_contains(text, part) lu_expect_part (G_STRLOC, text, part)

/* Each claim is "PATH VALUE", as in "rings.0.range 12". In the JSON of a battle, a path may also
 * begin with a side or the name of a piece: "red.dead 7", "r1.state freed". Numbers agree to
 * within 0.005. */
#define lu_assert_json(json, ...) lu_expect_json (G_STRLOC, json, LU_LIST (__VA_ARGS__))

/* Whether filling the overlapping @rings would paint @point. */
gboolean lu_any_ring_contains (GPtrArray *rings, LuVec point);

/* @where is the place that a failure blames. */
void lu_expect_part (const char *where, const char *text, const char *part);
void lu_expect_json (const char *where, const char *json, const char *const *claims);
