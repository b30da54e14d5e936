#include "ballistics/lu-physics.h"

#include "ballistics/lu-gunnery.h"

#define LENGTH(field) LU_NUMBER_LENGTH, G_STRUCT_OFFSET (LuPhysics, field)
#define REAL(field) LU_NUMBER_REAL, G_STRUCT_OFFSET (LuPhysics, field)

/* README.md and data/presets give their basis. The bounds on speed, bounce and friction keep the
 * longest shot within LU_LENGTH_MAX. */
const LuNumberSpec lu_gunnery_numbers[] = {
  { "bolt-speed", REAL (bolt_speed), 400, 10, 3000 },
  { "bolt-mass", REAL (bolt_mass), 0.5, 0.01, 100 },
  { "bolt-width", LENGTH (bolt_width), 0.22, 0.02, 2 },
  { "muzzle-height", LENGTH (muzzle_height), 2, 0.1, 48 },
  { "aim-share", REAL (aim_share), 1.5 / 2.125, 0, 20 },
  { "scatter-across", REAL (scatter_across), 1.81, 0, 30 },
  { "scatter-up", REAL (scatter_up), 0.35, 0, 30 },
  { "scatter-speed", REAL (scatter_speed), 0.02, 0, 0.3 },
  { "floor-bounce", REAL (floor_bounce), 0.35, 0, 0.9 },
  { "floor-friction", REAL (floor_friction), 0.3, 0.02, 5 },
  { "obstacle-bounce", REAL (obstacle_bounce), 0.4, 0, 0.9 },
  { "obstacle-friction", REAL (obstacle_friction), 0.3, 0, 5 },
  { "tumble-drag", REAL (tumble_drag), 0.04, 0, 1 },
  { "figure-bounce", REAL (figure_bounce), 0.35, 0, 0.9 },
  { "topple-bounce", REAL (topple_bounce), 0.36, 0, 0.9 },
  { "infantry-mass", REAL (infantry_mass), 12, 0.1, 5000 },
  { "cavalry-mass", REAL (cavalry_mass), 36, 0.1, 5000 },
  { NULL },
};

const char *const lu_gun_number_names[] = {
  "bolt-speed",  "bolt-mass",       "bolt-width",        "muzzle-height",
  "aim-share",   "scatter-across",  "scatter-up",        "scatter-speed",
  "tumble-drag", "obstacle-bounce", "obstacle-friction", "figure-bounce",
  NULL,
};
