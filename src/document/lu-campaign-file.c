#include "document/lu-campaign-file.h"

#include "base/lu-text.h"
#include "document/lu-document.h"
#include "io/lu-campaign-xml.h"

struct LuCampaignFile
{
  LuCampaign *campaign;
  LuStore *store;
};

static LuCampaignFile *
wrap (LuCampaign *campaign, LuStore *store)
{
  LuCampaignFile *self = g_new (LuCampaignFile, 1);

  *self = (LuCampaignFile){ campaign, store };
  return self;
}

LuCampaignFile *
lu_campaign_file_new (LuCampaign *campaign, const char *path)
{
  return wrap (campaign, lu_store_new (path));
}

LuCampaignFile *
lu_campaign_file_open (const char *path, GError **error)
{
  g_autoptr (LuStore) store = lu_store_new (path);
  g_autoptr (GBytes) bytes = lu_store_read (store, error);
  g_autofree char *name = g_filename_display_name (path);
  LuCampaign *campaign = bytes != NULL ? lu_campaign_read (bytes, name, error) : NULL;

  return campaign != NULL ? wrap (campaign, g_steal_pointer (&store)) : NULL;
}

void
lu_campaign_file_free (LuCampaignFile *self)
{
  lu_campaign_free (self->campaign);
  lu_store_unref (self->store);
  g_free (self);
}

LuCampaign *
lu_campaign_file_get_campaign (const LuCampaignFile *self)
{
  return self->campaign;
}

const char *
lu_campaign_file_get_path (const LuCampaignFile *self)
{
  return lu_store_get_path (self->store);
}

gboolean
lu_campaign_file_save (LuCampaignFile *self, GError **error)
{
  g_autoptr (GBytes) bytes = lu_campaign_write (self->campaign);

  return lu_store_write (self->store, bytes, 0, error);
}

/* Absolute and, as far as it exists, without links, so that ".." means what it seems to. */
static char *
resolve (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real_folder = realpath (folder, NULL);
  char *real = realpath (path, NULL);

  if (real != NULL)
    return real;
  return g_canonicalize_filename (real_folder != NULL ? name : path, real_folder);
}

static char *
dup_folder (const LuCampaignFile *self)
{
  g_autofree char *path = resolve (lu_campaign_file_get_path (self));

  return g_path_get_dirname (path);
}

/* Files that have only the root in common will not be moved together, so that path stays whole. */
static char *
make_relative (const LuCampaignFile *self, const char *path)
{
  g_autofree char *folder = dup_folder (self);
  g_autofree char *real = resolve (path);
  g_autoptr (GString) relative = g_string_new (NULL);

  for (char *slash = folder + strlen (folder); slash != folder; slash = strrchr (folder, '/'))
    {
      *slash = '\0';
      if (g_str_has_prefix (real, folder) && real[slash - folder] == '/')
        return g_strconcat (relative->str, real + (slash - folder) + 1, NULL);
      g_string_append (relative, "../");
    }
  return g_steal_pointer (&real);
}

static gboolean
set_file (const LuCampaignFile *self, LuEngagement *engagement, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *file = make_relative (self, path);
  g_autofree char *clean = lu_text_clean (file);

  if (!g_str_equal (file, clean))
    return LU_FAIL (error, LU_ERROR_NAME,
                    _ ("%s: A campaign cannot keep a path that is not plain UTF-8 text"), name);
  engagement->file = g_intern_string (file);
  return TRUE;
}

gboolean
lu_campaign_file_follow (LuCampaignFile *self, guint index, const char *path, GError **error)
{
  return set_file (self, lu_campaign_get (self->campaign, index), path, error);
}

char *
lu_campaign_file_dup_battle_path (const LuCampaignFile *self, guint index)
{
  g_autofree char *folder = dup_folder (self);

  return g_canonicalize_filename (lu_campaign_get (self->campaign, index)->file, folder);
}

static gboolean
is_kept_at (const LuCampaignFile *self, guint index, const char *path)
{
  g_autofree char *own = lu_campaign_file_dup_battle_path (self, index);
  g_autofree char *real_own = resolve (own);
  g_autofree char *real = resolve (path);

  return g_str_equal (real_own, real);
}

int
lu_campaign_file_find (const LuCampaignFile *self, const char *path)
{
  for (guint i = self->campaign->engagements->len; i-- > 0;)
    if (is_kept_at (self, i, path))
      return (int) i;
  return -1;
}

static gboolean
reread (LuEngagement *engagement, const char *path, GError **error)
{
  g_autoptr (LuDocument) document = lu_document_open (path, error);
  g_autofree char *name = g_filename_display_name (path);
  LuEngagement fresh = *engagement;

  if (document == NULL)
    return FALSE;
  lu_engagement_record (&fresh, lu_document_get_battle (document));
  if (fresh.seed != engagement->seed)
    return LU_FAIL (error, LU_ERROR_CHANGED, _ ("%s: The file now holds another battle"), name);
  *engagement = fresh;
  return TRUE;
}

void
lu_campaign_file_refresh (LuCampaignFile *self)
{
  g_autoptr (GBytes) before = lu_campaign_write (self->campaign);
  g_autoptr (GBytes) after = NULL;

  for (guint i = 0; i < self->campaign->engagements->len; i++)
    {
      LuEngagement *engagement = lu_campaign_get (self->campaign, i);
      g_autofree char *path = lu_campaign_file_dup_battle_path (self, i);
      g_autofree char *name = g_filename_display_name (path);
      g_autofree char *trouble = NULL;
      g_autoptr (GError) error = NULL;

      if (!reread (engagement, path, &error))
        trouble = g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT)
                      ? g_strdup_printf (_ ("%s: The file has gone"), name)
                      : g_utf8_make_valid (error->message, -1);
      engagement->trouble = g_intern_string (trouble);
    }

  /* A campaign that cannot be written can still be looked at, and the battles still have it all. */
  after = lu_campaign_write (self->campaign);
  if (!g_bytes_equal (before, after))
    lu_campaign_file_save (self, NULL);
}

/* A battle may have been copied or moved. Its seed alone is not proof, since copies of one putting
 * down can be fought differently. */
static gboolean
is_elsewhere (const LuEngagement *known, const LuEngagement *found)
{
  if (known->title != found->title)
    return FALSE;
  if (!known->closed)
    return known->trouble != NULL;
  return found->closed && memcmp (known->halves, found->halves, sizeof known->halves) == 0;
}

static int
find_same (const LuCampaignFile *self, const LuEngagement *found, const char *path)
{
  int same = -1;

  for (guint i = 0; i < self->campaign->engagements->len; i++)
    {
      const LuEngagement *known = lu_campaign_get (self->campaign, i);

      if (known->seed == found->seed && is_kept_at (self, i, path))
        return (int) i;
      if (known->seed == found->seed && is_elsewhere (known, found))
        same = (int) i;
    }
  return same;
}

LuEngagement *
lu_campaign_file_add (LuCampaignFile *self, const char *path, GError **error)
{
  g_autoptr (LuDocument) document = lu_document_open (path, error);
  g_autofree char *name = g_filename_display_name (path);
  GArray *engagements = self->campaign->engagements;
  LuEngagement found = { 0 };
  int index;

  if (document == NULL || !set_file (self, &found, path, error))
    return NULL;
  lu_engagement_record (&found, lu_document_get_battle (document));
  index = find_same (self, &found, path);
  if (index < 0 && !lu_campaign_check_room (self->campaign, error))
    return NULL;
  if (index < 0)
    {
      found.swapped = lu_campaign_finds_swapped (self->campaign, lu_document_get_battle (document));
      g_array_append_val (engagements, found);
      return lu_campaign_get (self->campaign, engagements->len - 1);
    }
  if (lu_campaign_get (self->campaign, index)->trouble == NULL)
    {
      lu_set_error (error, LU_ERROR_NAME, _ ("%s: This is already battle %d of the campaign"), name,
                    index + 1);
      return NULL;
    }
  found.swapped = lu_campaign_get (self->campaign, index)->swapped;
  *lu_campaign_get (self->campaign, index) = found;
  return lu_campaign_get (self->campaign, index);
}
