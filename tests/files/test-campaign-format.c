/* The schema, the code and a campaign that format 1 wrote all agree. That campaign is never made
 * anew: every later release must open it as it is. */
#include "document/lu-campaign-file.h"
#include "io/lu-campaign-json.h"
#include "io/lu-campaign-xml.h"
#include "lu-expect.h"
#include "lu-files.h"
#include "lu-scratch.h"

#include <gio/gio.h>

#define SCHEMA "data/schema/campaign.rng"
#define SAMPLE "tests/files/format-1.campaign"

/* Each spoils the sample in one place. */
typedef struct
{
  const char *name, *old, *new, *message;
  gboolean valid; /* the schema cannot see it */
} Damage;

static const Damage damages[] = {
  { "later-format", "format=\"1\"", "format=\"2\" new=\"yes\"",
    "war:2: The campaign is in format 2" },
  { "cut-short", "</campaign>\n", "", "war:7: The XML is damaged or cut short" },
  { "doctype", "<campaign ", "<!DOCTYPE campaign><campaign ",
    "war:2: The file cannot have a DOCTYPE", TRUE },
  { "no-total", " total=\"300\"", "", "war:2: The attribute “total” is missing" },
  { "zero-total", "total=\"300\"", "total=\"0\"", "war:2: The total must be from 1" },
  { "same-names", "青軍", "GÉNÉRAL", "war:2: Both sides cannot be called", TRUE },
  { "unknown-element", "<battle file=\"r", "<siege file=\"r", "war:5: <siege> does not belong" },
  { "unknown-attribute", "swapped=", "turned=", "war:4: <battle> has no attribute “turned”" },
  { "bad-flag", "swapped=\"yes\"", "swapped=\"true\"", "war:4: The attribute “swapped” cannot" },
  { "bad-seed", "seed=\"5", "seed=\"x", "war:4: The attribute “seed” cannot" },
  { "decimal-comma", "31.5", "31,5", "war:3: The attribute “blue” cannot be “31,5”" },
  { "quarter-point", "31.5", "31.25", "war:3: The attribute “blue” cannot be “31.25”" },
  { "too-many-points", "31.5", "9000000000", "war:3: The attribute “blue” cannot" },
  { "twice", "ford.xml\" seed=\"536832985", "mill.xml\" seed=\"3509512789",
    "war:4: The battle “battles/mill.xml” is listed twice", TRUE },
};

static gboolean
is_valid (const char *text)
{
  g_autofree char *schema = lu_files_dup_path (SCHEMA);
  g_autoptr (GSubprocess) xmllint =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                        "xmllint", "--noout", "--relaxng", schema, "-", NULL);

  g_assert_nonnull (xmllint);
  g_assert_true (g_subprocess_communicate_utf8 (xmllint, text, NULL, NULL, NULL, NULL));
  return g_subprocess_get_successful (xmllint);
}

static LuCampaign *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return lu_campaign_read (bytes, "war", error);
}

/* None of its battles has a file. */
static void
test_sample (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autofree char *text = lu_files_read (SAMPLE);
  g_autofree char *path = lu_scratch_dup_path (scratch, "war");
  g_autoptr (LuCampaignFile) file = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *json = NULL;
  const LuCampaign *campaign;

  g_assert_true (is_valid (text));
  lu_scratch_write (scratch, "war", text);
  file = lu_campaign_file_open (path, &error);
  g_assert_no_error (error);
  lu_campaign_file_refresh (file);
  campaign = lu_campaign_file_get_campaign (file);
  json = lu_json_campaign (campaign);
  g_assert_cmpstr (campaign->title, ==, "The \"Great\" War of <Tom> & Jerry");
  lu_assert_contains (lu_campaign_get (campaign, 2)->trouble, "ridge.xml: The file has gone");
  lu_assert_json (json, "names.red Général", "names.blue 青軍", "total 300", "leader blue",
                  "lead 3.5", "winner null", "battles.0.lead 108.5", "battles.1.swapped true",
                  "battles.1.blue 130", "battles.3.closed false");
}

static void
test_writing (void)
{
  g_autofree char *sample = lu_files_read (SAMPLE);
  g_autoptr (LuCampaign) old = read_text (sample, NULL);
  g_autoptr (LuCampaign) odd =
      lu_campaign_new ("]]> &amp; %s\t\a\xff", LU_LIST ("<a>", "'\""), 400, NULL);
  g_autoptr (LuCampaign) again = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  g_array_append_vals (odd->engagements, old->engagements->data, old->engagements->len);
  bytes = lu_campaign_write (odd);
  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_assert_true (is_valid (text));
  again = read_text (text, NULL);
  g_assert_cmpstr (again->title, ==, "]]> &amp; %s\t␇\ufffd");
  g_assert_cmpstr (again->side_names[LU_SIDE_BLUE], ==, "'\"");
  g_assert_cmpstr (strstr (text, "<battle "), ==, strstr (sample, "<battle "));
}

static void
test_damage (gconstpointer data)
{
  const Damage *damage = data;
  g_autofree char *sample = lu_files_read (SAMPLE);
  g_autoptr (GString) text = g_string_new (sample);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_string_replace (text, damage->old, damage->new, 1), ==, 1);
  g_assert_null (read_text (text->str, &error));
  lu_assert_contains (error->message, damage->message);
  g_assert_cmpint (is_valid (text->str), ==, damage->valid);
}

static void
test_too_many_battles (void)
{
  g_autoptr (GString) text =
      g_string_new ("<campaign format='1' title='t' red='r' blue='b' total='9'>\n");
  g_autoptr (GError) error = NULL;

  for (int seed = 0; seed <= LU_CAMPAIGN_MAX_BATTLES; seed++)
    g_string_append_printf (text, "<battle file='f' seed='%d' title='t' red='0' blue='0'/>\n",
                            seed);
  g_assert_null (read_text (text->str, &error));
  g_assert_cmpstr (error->message, ==, "war:1002: A campaign can have at most 1000 battles");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/campaign-format/sample", test_sample);
  g_test_add_func ("/campaign-format/writing", test_writing);
  g_test_add_func ("/campaign-format/too-many-battles", test_too_many_battles);
  for (guint i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      g_autofree char *name = g_strconcat ("/campaign-format/damage/", damages[i].name, NULL);

      g_test_add_data_func (name, &damages[i], test_damage);
    }
  return g_test_run ();
}
