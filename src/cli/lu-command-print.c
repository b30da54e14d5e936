/* "print" and "report". */
#include "battle/lu-local-unit.h"
#include "cli/lu-cli.h"

#include "base/lu-text.h"
#include "cli/lu-show-exercise.h"
#include "paper/lu-press.h"

#include <glib/gprintf.h>

static char *output, *paper, *orientation, *cut, *angle, *arm, *feature, *region, *measured, *move,
    *side, *cards, *size, *leader;
static gboolean blank;

#define OPTION_OUTPUT                                                                              \
  {                                                                                                \
    "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,                                              \
        N_ ("The file to write; its suffix gives its format"), N_ ("FILE")                         \
  }
#define OPTION_PAPER                                                                               \
  {                                                                                                \
    "paper", 0, 0, G_OPTION_ARG_STRING, &paper,                                                    \
        N_ ("a0 to a5, letter, legal, tabloid, or ansi-c to ansi-e"), N_ ("NAME")                  \
  }
#define OPTION_ORIENTATION                                                                         \
  {                                                                                                \
    "orientation", 0, 0, G_OPTION_ARG_STRING, &orientation, N_ ("Which way round the paper goes"), \
        "best|portrait|landscape"                                                                  \
  }

#define OPTION_LEADER                                                                              \
  {                                                                                                \
    "leader", 0, 0, G_OPTION_ARG_FILENAME, &leader,                                                \
        N_ ("In a Kriegsspiel, the leader whom it is for"), N_ ("NAME")                            \
  }

/* Names are taken as bytes, which are UTF-8 in every locale. */
static const GOptionEntry print_options[] = {
  OPTION_OUTPUT,
  OPTION_PAPER,
  OPTION_ORIENTATION,
  { "cut", 0, 0, G_OPTION_ARG_STRING, &cut, N_ ("How much of an overlay to print"),
    "whole|fan|strip" },
  { "angle", 0, 0, G_OPTION_ARG_STRING, &angle, N_ ("A fan of so many degrees"), "N" },
  { "arm", 0, 0, G_OPTION_ARG_STRING, &arm,
    N_ ("The zone round this piece, or the move of this arm alone"), "infantry|cavalry|gun" },
  { "around", 0, 0, G_OPTION_ARG_FILENAME, &feature,
    N_ ("The part of the field round a house or the like"), N_ ("NAME") },
  { "region", 0, 0, G_OPTION_ARG_FILENAME, &region,
    N_ ("The part of the field between two corners"), "\"X Y X Y\"" },
  { "measured", 0, 0, G_OPTION_ARG_FILENAME, &measured,
    N_ ("Correct a printer by what its rulers measured, along the paper’s short and long edges"),
    N_ ("\"SHORT LONG\"") },
  { "blank", 0, 0, G_OPTION_ARG_NONE, &blank, N_ ("A score sheet to fill in by hand"), NULL },
  { "move", 0, 0, G_OPTION_ARG_STRING, &move,
    N_ ("The move to map, or with which a slip begins; 0 is the putting down"), "N" },
  { "side", 0, 0, G_OPTION_ARG_STRING, &side,
    N_ ("Whose half of that move; in a Kriegsspiel, whom it is for"), "red|blue" },
  OPTION_LEADER,
  { "cards", 0, 0, G_OPTION_ARG_STRING, &cards, N_ ("Which cards for photographs to print"),
    "all|field|forces" },
  { "size", 0, 0, G_OPTION_ARG_FILENAME, &size, N_ ("The width of each card, from 2in to 7.5in"),
    N_ ("LENGTH") },
  { NULL },
};

static const GOptionEntry report_options[] = {
  OPTION_OUTPUT,
  OPTION_PAPER,
  OPTION_ORIENTATION,
  { "side", 0, 0, G_OPTION_ARG_STRING, &side,
    N_ ("Tell what this side knows; on an open floor, that is everything"), "red|blue" },
  OPTION_LEADER,
  { NULL },
};

/* NULL @text leaves @value as it is. */
static gboolean
read_word (const char *what, const char *text, const char *const *words, int *value, GError **error)
{
  g_autofree char *choices = g_strjoinv (" | ", (char **) words);

  if (text == NULL)
    return TRUE;
  *value = lu_word_find (words, text);
  return *value >= 0
         || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("%s must be %s, not “%s”"), what, choices, text);
}

static gboolean
read_lengths (const char *what,
              const char *text,
              LuUnit unit,
              double *inches,
              guint count,
              GError **error)
{
  g_autofree char *clean = lu_text_clean (text);
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", g_strstrip (clean), 0, 0);

  if (g_strv_length (words) != count)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("%s takes %u lengths, with spaces between them"),
                    what, count);
  for (guint i = 0; i < count; i++)
    {
      LuLength length = 0;

      if (!lu_length_parse (words[i], unit, &length, error))
        return FALSE;
      inches[i] = lu_inches (length);
    }
  return TRUE;
}

/* An option that would do nothing is more likely a mistake than a habit. */
static gboolean
check_options (const LuPrintable *what, gboolean has_rooms, GError **error)
{
  LuSubject subject = what->subject;
  const struct
  {
    const char *name;
    gboolean given, fits;
  } uses[] = {
    { "--cut", cut != NULL, what->can_be_cut },
    { "--angle", angle != NULL,
      what->can_be_cut && (cut == NULL || g_ascii_strcasecmp (cut, "fan") == 0) },
    { "--measured", measured != NULL, subject <= LU_SUBJECT_MARKS },
    { "--arm", arm != NULL,
      subject == LU_SUBJECT_ZONE
          || (subject == LU_SUBJECT_MOVES && arm != NULL && g_ascii_strcasecmp (arm, "gun") != 0) },
    { "--around", feature != NULL, subject == LU_SUBJECT_REGION },
    { "--region", region != NULL, subject == LU_SUBJECT_REGION && feature == NULL },
    { "--orientation", orientation != NULL,
      (subject != LU_SUBJECT_PLAN || has_rooms) && subject != LU_SUBJECT_MARKS },
    { "--blank", blank, subject == LU_SUBJECT_SCORE && !has_rooms },
    { "--move", move != NULL, subject == LU_SUBJECT_CHAPTER || subject == LU_SUBJECT_SLIP },
    { "--side", side != NULL, subject >= LU_SUBJECT_CHAPTER || has_rooms },
    { "--cards", cards != NULL, subject == LU_SUBJECT_MARKS },
    { "--size", size != NULL, subject == LU_SUBJECT_MARKS },
  };

  for (guint i = 0; i < G_N_ELEMENTS (uses); i++)
    if (uses[i].given && !uses[i].fits)
      return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("%s does not go with “%s” and the other options"),
                      uses[i].name, what->word);
  return output != NULL || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("Name the file to write with -o"));
}

/* The last that fits, so with no options it is the latest move. */
static gboolean
find_chapter (const LuChronicle *chronicle, guint *found, GError **error)
{
  guint64 number = 0;
  int half = LU_NOT_GIVEN;

  if (!lu_cli_read_number ("--move", move, 0, G_MAXINT, &number, error)
      || !read_word ("--side", side, lu_side_words, &half, error))
    return FALSE;
  for (*found = chronicle->chapters->len; (*found)-- > 0;)
    {
      const LuChapter *chapter = chronicle->chapters->pdata[*found];

      if (chapter->kind != LU_CHAPTER_CLOSE && (move == NULL || chapter->move == (int) number)
          && (side == NULL || lu_chapter_has_side (chapter, half)))
        return TRUE;
    }
  return LU_FAIL (error, LU_ERROR_NAME, _ ("The battle has no such move"));
}

static gboolean
read_viewpoint (const LuChronicle *chronicle, LuRequest *request, GError **error)
{
  const LuBattle *battle = chronicle->battle;
  guint64 since = 0;

  if (!lu_cli_read_viewpoint (battle, side, leader, &request->viewpoint, error))
    return FALSE;
  if (battle->book->staff == NULL)
    return find_chapter (chronicle, &request->chapter, error);
  if (!lu_cli_read_number ("--move", move, 0, battle->table->move, &since, error))
    return FALSE;
  request->since = move != NULL ? (int) since : LU_NOT_GIVEN;
  return TRUE;
}

static gboolean
read_measures (LuPress *press, LuUnit unit, LuRequest *request, GError **error)
{
  LuUnit shown = lu_press_get_chronicle (press)->battle->table->unit;
  double at[4] = { 0 };

  if (measured != NULL
      && !(read_lengths ("--measured", measured, unit, at, 2, error)
           && lu_correction_amend (&request->correction, lu_paper_get_ruler (request->paper, shown),
                                   (LuVec){ at[0], at[1] }, error)))
    return FALSE;
  if (region == NULL)
    return TRUE;
  if (!read_lengths ("--region", region, unit, at, 4, error))
    return FALSE;
  lu_press_show (press, NULL, (LuVec){ MIN (at[0], at[2]), MIN (at[1], at[3]) },
                 (LuVec){ MAX (at[0], at[2]), MAX (at[1], at[3]) });
  return TRUE;
}

static gboolean
read_cards (LuUnit unit, LuCardChoice *choice, GError **error)
{
  g_autofree char *text = size != NULL ? lu_text_clean (size) : NULL;
  LuLength width = lu_length_from_inches (choice->width);
  int which = LU_CARDS_ALL;

  if (!read_word ("--cards", cards, lu_cards_words, &which, error)
      || (text != NULL && !lu_length_parse (text, unit, &width, error)))
    return FALSE;
  *choice = (LuCardChoice){ which, lu_inches (width) };
  return TRUE;
}

/* Bare numbers are in @unit. */
static gboolean
read_request (LuPress *press, LuUnit unit, LuRequest *request, GError **error)
{
  g_autofree char *name = feature != NULL ? lu_text_clean (feature) : NULL;
  guint64 degrees = request->cut.angle;
  int way = LU_ORIENTATION_BEST;
  int shape = angle != NULL ? LU_CUT_FAN : LU_CUT_WHOLE;

  request->paper = paper != NULL ? lu_paper_find (paper, error) : lu_paper_get_default ();
  if (request->paper == NULL
      || !read_word ("--orientation", orientation, lu_orientation_words, &way, error)
      || !read_word ("--cut", cut, lu_cut_words, &shape, error)
      || !read_word ("--arm", arm, lu_kind_words, &request->kind, error)
      || !lu_cli_read_number ("--angle", angle, LU_LEAST_FAN, LU_MOST_FAN, &degrees, error))
    return FALSE;
  request->orientation = way;
  request->cut = (LuCut){ shape, (int) degrees };
  request->feature = g_intern_string (name);
  request->blank = blank;
  return read_measures (press, unit, request, error) && read_cards (unit, &request->cards, error)
         && read_viewpoint (lu_press_get_chronicle (press), request, error);
}

/* What there is to print depends on the battle's book. */
static const LuPrintable *
find_printable (const LuPress *press, const char *word, GError **error)
{
  GArray *printables = lu_press_get_printables (press);
  g_autofree const char **words = g_new0 (const char *, printables->len + 1);
  int index = 0;

  for (guint i = 0; i < printables->len; i++)
    words[i] = g_array_index (printables, LuPrintable, i).word;
  return read_word (_ ("What to print"), word, words, &index, error)
             ? &g_array_index (printables, LuPrintable, index)
             : NULL;
}

/* Paper is for people, so it takes the locale's unit if the log names none. The log is not saved.
 */
static LuPress *
make_press (LuBattle *battle, const char *path)
{
  lu_battle_take_local_unit (battle);
  return lu_press_new (battle, path);
}

static LuExit
print (const char *path, const char *word, GError **error)
{
  g_autoptr (LuDocument) document = lu_document_open (path, error);
  LuBattle *battle = document != NULL ? lu_document_get_battle (document) : NULL;
  LuUnit unit = battle != NULL ? battle->table->unit : LU_UNIT_INCH;
  g_autoptr (LuPress) press = battle != NULL ? make_press (battle, path) : NULL;
  const LuPrintable *what = press != NULL ? find_printable (press, word, error) : NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LuPages) sheets = NULL;
  LuRequest request = LU_REQUEST_INIT;
  LuSubject subject;

  if (what == NULL || !check_options (what, battle->book->staff != NULL, error))
    return LU_EXIT_ERROR;
  request.subject = subject = what->subject;
  request.pattern = what->word;
  if (!read_request (press, unit, &request, error)
      || !lu_press_export (press, &request, output, warnings, NULL, error))
    return LU_EXIT_ERROR;
  LU_FOREACH_PTR (const char, warning, warnings)
    g_fprintf (stderr, "%s\n", warning);

  sheets =
      subject <= LU_SUBJECT_MARKS ? lu_press_compose (press, &request, warnings, NULL, NULL) : NULL;
  if (sheets != NULL)
    lu_cli_print_take (g_strdup_printf (
        subject == LU_SUBJECT_MARKS
            ? ngettext ("%u sheet of %s. Print it on one side of matt paper.",
                        "%u sheets of %s. Print them on one side of matt paper.", sheets->count)
            : ngettext ("%u sheet of %s. Print it at its actual size.",
                        "%u sheets of %s. Print them at their actual size.", sheets->count),
        sheets->count, _ (request.paper->label)));
  return LU_EXIT_DONE;
}

static LuExit
run_print (char **arguments, GError **error)
{
  return print (arguments[0], arguments[1], error);
}

static LuExit
run_report (char **arguments, GError **error)
{
  return print (arguments[0], lu_subject_words[LU_SUBJECT_REPORT], error);
}

static char *
dup_print_details (void)
{
  return g_strdup (_ ("At full size, as PDF:\n"
                      "  moves     the infantry and cavalry moves\n"
                      "  field     a part of the field\n"
                      "  rings     a spring gun’s range rings\n"
                      "  six-inch  Little Wars: the ring about a point, or the zone round a piece\n"
                      "  melee, rifle, ranges, burst, canister, round-shot\n"
                      "            the patterns of the basic dice rules\n"
                      "To cut out, as PDF:\n"
                      "  marks     cards that tie a photograph to the floor\n"
                      "On a page:\n"
                      "  map       the field with tape readings, as PDF, PNG or SVG\n"
                      "  move      the map of one move, likewise\n"
                      "  score     the score sheet, as PDF, HTML or CSV\n"
                      "In a Kriegsspiel, for the umpire or for --side or --leader:\n"
                      "  map, score  the situation, and the returns of strength\n"
                      "  briefing    the Ideas, the detachment and its map, as PDF or HTML\n"
                      "  slip        the latest news, to carry next door, likewise\n"));
}

const LuCommand lu_command_print = {
  "print",
  N_ ("BATTLE WHAT -o FILE"),
  N_ ("Print an overlay, cards, a map or the score sheet to a file"),
  2,
  2,
  print_options,
  dup_print_details,
  run_print
};

const LuCommand lu_command_report = { "report",
                                      N_ ("BATTLE -o FILE.pdf|.html|.csv"),
                                      N_ ("Write the battle report"),
                                      1,
                                      1,
                                      report_options,
                                      NULL,
                                      run_report };
