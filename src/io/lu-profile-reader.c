#include "base/lu-text.h"
#include "io/lu-profile-private.h"
#include "io/lu-script.h"

#define MOST_SHOTS 1000000
#define MOST_BATTLES 2000
#define MOST_LINE_CHARACTERS 2000

typedef struct
{
  LuProfile *profile; /* NULL before the first line */
  GHashTable *seen;   /* the lines that may come only once, by their first words */
  guint n_chances;
  gboolean ended;
  const char *rest; /* of the line being read */
} Reader;

static void
skip_spaces (Reader *reader)
{
  while (g_unichar_isspace (g_utf8_get_char (reader->rest)))
    reader->rest = g_utf8_next_char (reader->rest);
}

/* Empty at the end of the line, or at a comment. */
static char *
take_word (Reader *reader)
{
  const char *start;

  skip_spaces (reader);
  start = reader->rest;
  while (*reader->rest != '\0' && *reader->rest != '#'
         && !g_unichar_isspace (g_utf8_get_char (reader->rest)))
    reader->rest = g_utf8_next_char (reader->rest);
  return g_strndup (start, reader->rest - start);
}

/* Takes the next word only if it is one of @words. Returns which, or -1. */
static int
try_words (Reader *reader, const char *const *words)
{
  const char *start = reader->rest;
  g_autofree char *word = take_word (reader);
  int index = lu_word_find (words, word);

  if (index < 0)
    reader->rest = start;
  return index;
}

static gboolean
try_word (Reader *reader, const char *word)
{
  return try_words (reader, (const char *const[]){ word, NULL }) == 0;
}

static gboolean
expect_word (Reader *reader, const char *word, GError **error)
{
  return try_word (reader, word)
         || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The word “%s” is missing"), word);
}

static gboolean
take_real (Reader *reader, double *value, GError **error)
{
  g_autofree char *word = take_word (reader);

  if (*word == '\0')
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("A number is missing"));
  return lu_real_parse (word, value)
         || LU_FAIL (error, LU_ERROR_SYNTAX,
                     _ ("“%s” is not a number; write it like 1.5, with no unit"), word);
}

static gboolean
take_count (Reader *reader, guint least, guint most, guint *count, GError **error)
{
  double value = 0;

  if (!take_real (reader, &value, error))
    return FALSE;
  if (value != round (value) || value < least || value > most)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("A whole number from %u to %u is wanted, not %g"),
                    least, most, value);
  *count = (guint) value;
  return TRUE;
}

/* The value has been read. All three must be within the bounds of @spec. */
static gboolean
take_interval (Reader *reader, const LuNumberSpec *spec, LuEstimate *estimate, GError **error)
{
  estimate->low = estimate->high = estimate->value;
  if (try_word (reader, "from")
      && !(take_real (reader, &estimate->low, error) && expect_word (reader, "to", error)
           && take_real (reader, &estimate->high, error)))
    return FALSE;
  if (!lu_number_spec_check (spec, estimate->value, error))
    return FALSE;
  if (estimate->low > estimate->value || estimate->high < estimate->value)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("%g is not within its own interval, from %g to %g"), estimate->value,
                    estimate->low, estimate->high);
  return lu_number_spec_check (spec, estimate->low, error)
         && lu_number_spec_check (spec, estimate->high, error);
}

static gboolean
note_once (Reader *reader, const char *key, GError **error)
{
  return g_hash_table_add (reader->seen, (gpointer) key)
         || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” is given twice"), key);
}

static gboolean
read_header (Reader *reader, GError **error)
{
  int kind = try_words (reader, lu_profile_kind_words);
  guint version = 0;

  if (kind < 0)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("This is not a gun’s profile, which begins “%s”"),
                    lu_profile_kind_words[LU_PROFILE_GUN]);
  if (!take_count (reader, 1, G_MAXINT, &version, error))
    return FALSE;
  if (version > LU_PROFILE_VERSION)
    return LU_FAIL (
        error, LU_ERROR_VERSION,
        _ ("The profile is in format %u, from a later release; this one reads format %d"), version,
        LU_PROFILE_VERSION);
  reader->profile = lu_profile_new (kind, NULL);
  return TRUE;
}

static gboolean
read_name (Reader *reader, GError **error)
{
  const char *name = reader->rest;

  reader->rest = "";
  return note_once (reader, "name", error) && lu_profile_set_name (reader->profile, name, error);
}

static gboolean
read_number (Reader *reader, GError **error)
{
  g_autofree char *word = take_word (reader);
  LuProfileNumber *number = (LuProfileNumber *) lu_profile_find (reader->profile, word);
  int basis;

  if (number == NULL)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("“%s” has no meaning in this profile"), word);
  if (!note_once (reader, number->spec->name, error)
      || !take_real (reader, &number->estimate.value, error))
    return FALSE;
  basis = try_words (reader, lu_basis_words);
  number->basis = basis >= 0 ? (LuBasis) basis : LU_BASIS_ASSUMED;
  return take_interval (reader, number->spec, &number->estimate, error);
}

static gboolean
read_shots (Reader *reader, GError **error)
{
  LuProfile *profile = reader->profile;

  return note_once (reader, "shots", error)
         && take_count (reader, 1, MOST_SHOTS, &profile->n_shots, error)
         && expect_word (reader, "hits", error)
         && take_count (reader, 0, profile->n_shots, &profile->n_hits, error);
}

static gboolean
read_chance (Reader *reader, GError **error)
{
  static const LuNumberSpec spec = { "chance", LU_NUMBER_REAL, .least = 0, .most = 1 };
  guint ring = reader->n_chances++;
  double range = 0;

  if (!take_real (reader, &range, error))
    return FALSE;
  if (ring >= LU_N_RINGS || range != LU_RING_STEP * (ring + 1))
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("The chances must be those at 12, 24, 36, 48 and 60 inches, in that order"));
  return take_real (reader, &reader->profile->hits[ring].value, error)
         && take_interval (reader, &spec, &reader->profile->hits[ring], error);
}

static gboolean
read_proof (Reader *reader, LuProofKind kind, GError **error)
{
  LuProof proof = { .kind = kind };

  if (!take_real (reader, &proof.range, error))
    return FALSE;
  if ((kind == LU_PROOF_LANDED || kind == LU_PROOF_RESTED)
      && !(expect_word (reader, "at", error) && take_real (reader, &proof.mark.x, error)
           && take_real (reader, &proof.mark.y, error)))
    return FALSE;
  g_array_append_val (reader->profile->proofs, proof);
  return lu_proof_check (&proof, error);
}

static gboolean
read_before (Reader *reader, GError **error)
{
  for (int i = 0; i < LU_N_FITTED; i++)
    if (!take_real (reader, &reader->profile->before[i], error)
        || !lu_number_spec_check (lu_profile_find (reader->profile, lu_fitted_numbers[i])->spec,
                                  reader->profile->before[i], error))
      return FALSE;
  return note_once (reader, "before", error);
}

static gboolean
read_lesson (Reader *reader, GError **error)
{
  static const LuNumberSpec spec = { "evidence", LU_NUMBER_REAL, .least = -MOST_SHOTS, .most = 0 };
  LuLesson lesson = { 0 };

  if (!(take_count (reader, 0, G_MAXUINT32, &lesson.battle, error)
        && expect_word (reader, "shots", error)
        && take_count (reader, 1, MOST_SHOTS, &lesson.n_shots, error)
        && expect_word (reader, "hits", error)
        && take_count (reader, 0, lesson.n_shots, &lesson.n_hits, error)
        && expect_word (reader, "evidence", error)))
    return FALSE;
  for (int i = 0; i < LU_LESSON_STEPS; i++)
    if (!take_real (reader, &lesson.evidence[i], error)
        || !lu_number_spec_check (&spec, lesson.evidence[i], error))
      return FALSE;
  lu_lessons_put (reader->profile->lessons, &lesson);
  return reader->profile->lessons->len <= MOST_BATTLES
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A profile can draw on at most %d battles"),
                     MOST_BATTLES);
}

static gboolean
read_end (Reader *reader, GError **error)
{
  reader->ended = TRUE;
  if (reader->profile->name == NULL)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The profile has no “name” line"));
  if (reader->n_chances != (reader->profile->n_shots > 0 ? LU_N_RINGS : 0))
    return LU_FAIL (
        error, LU_ERROR_SYNTAX,
        _ ("The “shots” line and the five “chance” lines go together, and some are missing"));
  return TRUE;
}

static gboolean
read_statement (Reader *reader, GError **error)
{
  int proof_kind;

  if (reader->profile == NULL)
    return read_header (reader, error);
  if (reader->ended)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("There is more after the “end” line"));
  if (try_word (reader, "name"))
    return read_name (reader, error);
  if (try_word (reader, "end"))
    return read_end (reader, error);
  if (reader->profile->kind != LU_PROFILE_GUN)
    return read_number (reader, error);
  if (try_word (reader, "shots"))
    return read_shots (reader, error);
  if (try_word (reader, "chance"))
    return read_chance (reader, error);
  if (try_word (reader, "before"))
    return read_before (reader, error);
  if (try_word (reader, "battle"))
    return read_lesson (reader, error);
  proof_kind = try_words (reader, lu_proof_words);
  return proof_kind >= 0 ? read_proof (reader, proof_kind, error) : read_number (reader, error);
}

static gboolean
read_line (Reader *reader, const char *line, GError **error)
{
  g_autofree char *extra = NULL;

  if (g_utf8_strlen (line, -1) > MOST_LINE_CHARACTERS)
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("A line of a profile can have at most %d characters"), MOST_LINE_CHARACTERS);
  reader->rest = line;
  if (!read_statement (reader, error))
    return FALSE;
  extra = take_word (reader);
  return *extra == '\0' || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” is not expected here"), extra);
}

static gboolean
read_lines (Reader *reader, LuScript *script, GError **error)
{
  for (;;)
    {
      g_autoptr (GError) unreadable = NULL;
      g_autofree char *line = lu_script_next (script, &unreadable);

      if (g_error_matches (unreadable, LU_ERROR, LU_ERROR_IMPOSSIBLE))
        return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, "%s", unreadable->message);
      if (unreadable != NULL)
        return LU_FAIL (error, LU_ERROR_SYNTAX,
                        _ ("This is not a line of text; save the profile as UTF-8"));
      if (line == NULL)
        break;
      if (!read_line (reader, line, error))
        return FALSE;
    }
  if (reader->profile == NULL)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The file is empty"));
  return reader->ended
         || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The file is cut off before its “end” line"));
}

LuProfile *
lu_profile_read (GBytes *bytes, const char *file_name, GError **error)
{
  g_autoptr (LuScript) script = lu_script_new_whole (bytes);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  Reader reader = { .seen = seen };

  if (read_lines (&reader, script, error))
    return reader.profile;
  g_prefix_error (error, "%s:%d: ", file_name, MAX (lu_script_get_line (script), 1));
  g_clear_pointer (&reader.profile, lu_profile_free);
  return NULL;
}
