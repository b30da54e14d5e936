#include "ballistics/lu-rings.h"

GArray *
lu_rings_measure (const LuNumbers *numbers, guint n_shots, guint64 seed)
{
  GArray *rings = lu_array_new (LuRing);

  for (int feet = 1; feet <= LU_N_RINGS; feet++)
    {
      LuRing ring = { LU_RING_STEP * feet,
                      lu_gunnery_measure_hit (numbers, LU_RING_STEP * feet, n_shots, seed) };

      g_array_append_val (rings, ring);
    }
  return rings;
}
