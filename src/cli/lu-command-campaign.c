#include "cli/lu-cli.h"

#include "battle/lu-campaign-account.h"
#include "document/lu-campaign-file.h"
#include "io/lu-campaign-json.h"

typedef struct
{
  const char *name;
  const char *arguments; /* untranslated, as is the summary */
  const char *summary;
  guint least, most; /* how many battles */
  gboolean (*change) (LuCampaignFile *file, const char *battle, GError **error);
} Verb;

static gboolean json;
static gboolean swap;
static char *title;
static char *side_names[LU_N_SIDES];
static char *total_text;

/* Names are taken as file names are, so that UTF-8 comes through whole in every locale. */
static const GOptionEntry options[] = {
  LU_OPTION_JSON (&json),
  { "title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_ ("For “make”: the campaign’s title"),
    N_ ("TEXT") },
  { "red", 0, 0, G_OPTION_ARG_FILENAME, &side_names[LU_SIDE_RED],
    N_ ("For “make”: the side that usually plays red"), N_ ("NAME") },
  { "blue", 0, 0, G_OPTION_ARG_FILENAME, &side_names[LU_SIDE_BLUE],
    N_ ("For “make”: the side that usually plays blue"), N_ ("NAME") },
  { "total", 0, 0, G_OPTION_ARG_STRING, &total_text,
    N_ ("For “make”: the lead that wins, 200 unless it is given"), "N" },
  { "swap", 0, 0, G_OPTION_ARG_NONE, &swap,
    N_ ("For “add”: the sides changed colours in the battle"), NULL },
  { NULL },
};

static gboolean
add_battle (LuCampaignFile *file, const char *battle, GError **error)
{
  LuEngagement *engagement = lu_campaign_file_add (file, battle, error);

  if (engagement != NULL && swap)
    engagement->swapped = TRUE;
  return engagement != NULL;
}

/* By its number or its file; -1 if there is none. */
static int
find_battle (LuCampaignFile *file, const char *battle, GError **error)
{
  guint count = lu_campaign_file_get_campaign (file)->engagements->len;
  guint64 number = 0;
  int index = count > 0 && g_ascii_string_to_unsigned (battle, 10, 1, count, &number, NULL)
                  ? (int) number - 1
                  : lu_campaign_file_find (file, battle);

  if (index < 0)
    lu_set_error (error, LU_ERROR_NAME, _ ("%s: The campaign has no battle “%s”"),
                  lu_campaign_file_get_path (file), battle);
  return index;
}

static gboolean
remove_battle (LuCampaignFile *file, const char *battle, GError **error)
{
  int index = find_battle (file, battle, error);

  if (index >= 0)
    g_array_remove_index (lu_campaign_file_get_campaign (file)->engagements, index);
  return index >= 0;
}

static gboolean
swap_sides (LuCampaignFile *file, const char *battle, GError **error)
{
  int index = find_battle (file, battle, error);

  if (index >= 0)
    lu_campaign_get (lu_campaign_file_get_campaign (file), index)->swapped ^= TRUE;
  return index >= 0;
}

static const Verb verbs[] = {
  { "make", N_ ("CAMPAIGN"), N_ ("Make a campaign; an existing file is never overwritten") },
  { "add", N_ ("CAMPAIGN BATTLE…"), N_ ("Add battles, in this order"), 1, G_MAXUINT, add_battle },
  { "remove", N_ ("CAMPAIGN N|BATTLE"), N_ ("Take a battle out; its own file stays"), 1, 1,
    remove_battle },
  { "swap", N_ ("CAMPAIGN N|BATTLE"), N_ ("Give each side the other’s points in a battle"), 1, 1,
    swap_sides },
  { "show", N_ ("CAMPAIGN"), N_ ("Show the battles and the running total") },
  { NULL },
};

static char *
dup_details (void)
{
  GString *text = g_string_new (NULL);

  for (const Verb *verb = verbs; verb->name != NULL; verb++)
    g_string_append_printf (text, "  %s %s\n      %s\n", verb->name, _ (verb->arguments),
                            _ (verb->summary));
  return g_string_free (text, FALSE);
}

static gboolean
check_usage (const Verb *verb, char **arguments, GError **error)
{
  guint n_battles = g_strv_length (arguments) - 2;

  if (verb->name == NULL)
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("“campaign” has no action “%s”; try “little-umpire-cli campaign --help”"),
                    arguments[0]);
  if (n_battles < verb->least || n_battles > verb->most)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("Usage: little-umpire-cli campaign %s %s"),
                    verb->name, _ (verb->arguments));
  if (swap && verb->change != add_battle)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("--swap goes only with “add”"));
  return g_str_equal (verb->name, "make")
         || (title == NULL && total_text == NULL && side_names[LU_SIDE_RED] == NULL
             && side_names[LU_SIDE_BLUE] == NULL)
         || LU_FAIL (error, LU_ERROR_SYNTAX,
                     _ ("--title, --red, --blue and --total go only with “make”"));
}

static LuCampaignFile *
make_campaign (const char *path, GError **error)
{
  g_autoptr (LuCampaignFile) file = NULL;
  guint64 total = LU_CAMPAIGN_USUAL_TOTAL;
  LuCampaign *campaign = NULL;

  if (lu_cli_read_number ("--total", total_text, 1, LU_CAMPAIGN_MAX_TOTAL, &total, error))
    campaign = lu_campaign_new (title, (const char *const *) side_names, (int) total, error);
  if (campaign == NULL)
    return NULL;
  file = lu_campaign_file_new (campaign, path);
  return lu_campaign_file_save (file, error) ? g_steal_pointer (&file) : NULL;
}

/* If one of @battles fails, none is saved. */
static LuCampaignFile *
change_campaign (const Verb *verb, const char *path, char **battles, GError **error)
{
  g_autoptr (LuCampaignFile) file = lu_campaign_file_open (path, error);

  if (file == NULL)
    return NULL;
  lu_campaign_file_refresh (file);
  for (char **battle = battles; *battle != NULL; battle++)
    if (!verb->change (file, *battle, error))
      return NULL;
  return battles[0] == NULL || lu_campaign_file_save (file, error) ? g_steal_pointer (&file) : NULL;
}

static void
print_campaign (const LuCampaign *campaign)
{
  lu_cli_print ("%s\n", campaign->title);
  lu_cli_print_take (g_strdup_printf (_ ("%s against %s"), campaign->side_names[LU_SIDE_RED],
                                      campaign->side_names[LU_SIDE_BLUE]));
  lu_cli_print_take (lu_account_of_campaign (campaign));
  for (guint i = 0; i < campaign->engagements->len; i++)
    {
      const LuEngagement *engagement = lu_campaign_get (campaign, i);
      g_autofree char *score = lu_account_of_engagement (campaign, i);
      g_autofree char *total = lu_account_of_running_total (campaign, i);

      lu_cli_print ("\n%4u  %s (%s)\n      %s\n      %s\n", i + 1, engagement->title,
                    engagement->file, score, total);
      if (engagement->trouble != NULL)
        lu_cli_print ("      %s\n      %s\n", engagement->trouble,
                      _ ("Its points are as they were last read."));
    }
}

static LuExit
run (char **arguments, GError **error)
{
  g_autoptr (LuCampaignFile) file = NULL;
  const Verb *verb = verbs;

  while (verb->name != NULL && !g_str_equal (verb->name, arguments[0]))
    verb++;
  if (!check_usage (verb, arguments, error))
    return LU_EXIT_ERROR;
  file = g_str_equal (arguments[0], "make")
             ? make_campaign (arguments[1], error)
             : change_campaign (verb, arguments[1], arguments + 2, error);
  if (file == NULL)
    return LU_EXIT_ERROR;
  if (json)
    lu_cli_print_take (lu_json_campaign (lu_campaign_file_get_campaign (file)));
  else
    print_campaign (lu_campaign_file_get_campaign (file));
  return LU_EXIT_DONE;
}

const LuCommand lu_command_campaign = { "campaign",
                                        N_ ("make|add|remove|swap|show CAMPAIGN [BATTLE…]"),
                                        N_ ("Add up the points of several battles"),
                                        2,
                                        G_MAXINT,
                                        options,
                                        dup_details,
                                        run };
