#include "document/lu-presets.h"

#include "lu-data.h"

typedef struct
{
  const char *id;
  LuProfileKind kind;
  const char *name, *basis;
} Preset;

/* The numbers are in data/presets. The words are here, where they can be translated. */
static const Preset presets[] = {
  { "wooden-bolt", LU_PROFILE_GUN, NC_ ("stock", "The 4.7 with its wooden bolt"),
    N_ ("Fitted to 80, 48, 31 and 23 hits in 100 at 1, 2, 3 and 5 ft. No real gun was measured.") },
  { "matchstick", LU_PROFILE_GUN, NC_ ("stock", "A matchstick gun"),
    N_ ("Assumed from the size and weight of a match. Calibrate it before you trust it.") },
  { "cotton-swab", LU_PROFILE_GUN, NC_ ("stock", "A cotton swab"),
    N_ ("Assumed from the size and weight of a swab. Calibrate it before you trust it.") },
  { "boards", LU_PROFILE_FLOOR, NC_ ("stock", "Boards"),
    N_ ("Assumed for a dowel on bare wood, and not measured.") },
  { "carpet", LU_PROFILE_FLOOR, NC_ ("stock", "Carpet"),
    N_ ("Assumed for a short pile, and not measured.") },
  { "lawn", LU_PROFILE_FLOOR, NC_ ("stock", "Lawn"),
    N_ ("Assumed for mown grass, and not measured.") },
};

static const Preset *
find_preset (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    if (g_ascii_strcasecmp (presets[i].id, id) == 0)
      return &presets[i];
  return NULL;
}

GStrv
lu_preset_list (LuProfileKind kind)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    if (presets[i].kind == kind)
      g_strv_builder_add (ids, presets[i].id);
  return g_strv_builder_end (ids);
}

LuProfile *
lu_preset_load (const char *id, GError **error)
{
  const Preset *preset = find_preset (id);
  g_autofree char *path = NULL;
  g_autoptr (GBytes) bytes = NULL;
  LuProfile *profile;

  if (preset == NULL)
    {
      lu_set_error (error, LU_ERROR_NAME, _ ("There is no built-in gun or floor “%s”"), id);
      return NULL;
    }
  path = g_strdup_printf ("/little-umpire/presets/%s.%s", preset->id,
                          preset->kind == LU_PROFILE_GUN ? "gun" : "floor");
  bytes =
      g_resource_lookup_data (lu_data_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
  profile = bytes != NULL ? lu_profile_read (bytes, path, error) : NULL;
  if (profile != NULL)
    {
      g_free (profile->name);
      profile->name = g_strdup (preset->name);
    }
  return profile;
}

const char *
lu_preset_get_basis (const char *id)
{
  const Preset *preset = find_preset (id);

  return preset != NULL ? _ (preset->basis) : NULL;
}

LuProfile *
lu_profile_load (LuStore *store, GError **error)
{
  g_autoptr (GBytes) bytes = lu_store_read (store, error);
  g_autofree char *name = g_filename_display_name (lu_store_get_path (store));

  return bytes != NULL ? lu_profile_read (bytes, name, error) : NULL;
}

gboolean
lu_profile_save (const LuProfile *self, LuStore *store, GError **error)
{
  g_autoptr (GBytes) bytes = lu_profile_write (self);

  return lu_store_write (store, bytes, 0, error);
}
