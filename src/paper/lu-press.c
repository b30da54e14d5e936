/* What there is to print, and its pages. */
#include "paper/lu-press-private.h"

#include "battle/lu-account.h"
#include "battle/lu-knowledge.h"
#include "draw/lu-field-scene.h"
#include "measure/lu-ground.h"
#include "paper/lu-field-plan.h"
#include "paper/lu-report.h"
#include "paper/lu-score-sheet.h"
#include "paper/lu-staff-papers.h"
#include "paper/lu-tiling.h"

/* Inches left round a feature that is to be chalked round. */
#define FEATURE_BORDER 0.5

/* A map so many times as wide as it is deep is larger on a sideways page. */
#define WIDE_MAP 1.5

/* The share of a report's time that goes on composing it. */
#define COMPOSING 0.25

const char *const lu_subject_words[] = { "six-inch", "moves", "rings", "pattern", "field",
                                         "marks",    "map",   "score", "move",    "report",
                                         "briefing", "slip",  NULL };

/* A book with patterns of its own has no use for the zones, nor one without a bolt for its rings.
 */
static gboolean
has_subject (const LuBattle *battle, LuSubject subject)
{
  if (subject == LU_SUBJECT_ZONE)
    return battle->book->list_patterns == NULL;
  return subject != LU_SUBJECT_RANGES || battle->book->has_bolt (battle->table);
}

static GArray *
list_printables (const LuBattle *battle, GArray *patterns)
{
  static const char *const labels[LU_N_SUBJECTS] = {
    N_ ("Six-Inch Zone"),         N_ ("Moves"),
    N_ ("Range Rings"),           [LU_SUBJECT_REGION] = N_ ("Part of the Field"),
    N_ ("Cards for Photographs"), N_ ("The Field on a Page"),
    N_ ("Score Sheet"),           N_ ("Map of a Move"),
    N_ ("Battle Report"),
  };
  GArray *printables = lu_array_new (LuPrintable);

  for (LuSubject subject = 0; subject <= LU_SUBJECT_REPORT; subject++)
    if (subject == LU_SUBJECT_PATTERN)
      {
        LU_FOREACH (const LuPattern, pattern, patterns)
          g_array_append_vals (printables,
                               &(LuPrintable){ subject, pattern->name, pattern->label,
                                               lu_pattern_can_be_cut (pattern),
                                               lu_pattern_can_be_cut (pattern) },
                               1);
      }
    else if (has_subject (battle, subject))
      g_array_append_vals (
          printables,
          &(LuPrintable){ subject, lu_subject_words[subject], _ (labels[subject]),
                          subject <= LU_SUBJECT_REGION,
                          subject == LU_SUBJECT_MOVES || subject == LU_SUBJECT_RANGES },
          1);
  return printables;
}

static GArray *
list_staff_papers (void)
{
  static const struct
  {
    LuSubject subject;
    const char *label;
  } papers[] = { { LU_SUBJECT_BRIEFING, N_ ("Briefing") },
                 { LU_SUBJECT_SLIP, N_ ("Slip to Carry Next Door") },
                 { LU_SUBJECT_PLAN, N_ ("Map") },
                 { LU_SUBJECT_SCORE, N_ ("Returns of Strength") },
                 { LU_SUBJECT_REPORT, N_ ("Debrief") } };
  GArray *printables = lu_array_new (LuPrintable);

  for (guint i = 0; i < G_N_ELEMENTS (papers); i++)
    g_array_append_vals (printables,
                         &(LuPrintable){ papers[i].subject, lu_subject_words[papers[i].subject],
                                         _ (papers[i].label) },
                         1);
  return printables;
}

LuPress *
lu_press_new (const LuBattle *battle, const char *path)
{
  LuPress *self = g_atomic_rc_box_new0 (LuPress);

  self->deck = lu_deck_new (battle);
  self->battle = lu_battle_copy (battle);
  self->chronicle = lu_chronicle_new (self->battle);
  self->patterns = battle->book->list_patterns != NULL ? battle->book->list_patterns (battle->table)
                                                       : lu_patterns_new ();
  self->stages = battle->book->staff != NULL ? lu_battle_list_stages (battle) : NULL;
  self->printables =
      self->stages != NULL ? list_staff_papers () : list_printables (battle, self->patterns);
  self->log = g_strdup (path);
  self->high = lu_country_size (battle->table->country);
  return self;
}

LuPress *
lu_press_ref (LuPress *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_press (gpointer data)
{
  LuPress *self = data;

  lu_chronicle_free (self->chronicle);
  lu_battle_free (self->battle);
  g_array_unref (self->deck);
  g_clear_pointer (&self->stages, g_array_unref);
  g_array_unref (self->patterns);
  g_array_unref (self->printables);
  g_free (self->log);
  g_clear_pointer (&self->scene, lu_scene_free);
}

void
lu_press_unref (LuPress *self)
{
  g_atomic_rc_box_release_full (self, clear_press);
}

void
lu_press_show (LuPress *self, LuScene *scene, LuVec low, LuVec high)
{
  g_clear_pointer (&self->scene, lu_scene_free);
  self->scene = scene;
  self->low = low;
  self->high = high;
}

const LuChronicle *
lu_press_get_chronicle (const LuPress *self)
{
  return self->chronicle;
}

GArray *
lu_press_get_printables (const LuPress *self)
{
  return self->printables;
}

static LuTemplate *
make_pattern (const LuPress *self, const LuRequest *request, GError **error)
{
  LU_FOREACH (const LuPattern, pattern, self->patterns)
    if (g_strcmp0 (pattern->name, request->pattern) == 0)
      return lu_template_new_pattern (self->battle->table, pattern, request->cut);
  lu_set_error (error, LU_ERROR_NAME, _ ("These rules have no such pattern"));
  return NULL;
}

static LuTemplate *
make_region (const LuPress *self, const LuRequest *request, GError **error)
{
  const LuTable *table = self->battle->table;
  const LuFeature *feature =
      request->feature != NULL ? lu_country_find (table->country, request->feature) : NULL;
  g_autoptr (LuScene) scene = lu_scene_new (table);
  LuVec border = { FEATURE_BORDER, FEATURE_BORDER };

  lu_scene_add_country (scene, table, LU_POINTS_AN_INCH);
  LU_FOREACH (const LuPatch, patch, lu_ground_get (table)->patches)
    if (feature != NULL && patch->feature->name == feature->name)
      return lu_template_new_region (table, scene, feature->name, lu_vec_sub (patch->low, border),
                                     lu_vec_add (patch->high, border), request->cut);
  if (request->feature != NULL)
    {
      lu_set_error (error, LU_ERROR_NAME, _ ("The country has nothing called “%s”"),
                    request->feature);
      return NULL;
    }
  lu_scene_add_figures (scene, table);
  lu_scene_add_tags (scene, table);
  return lu_template_new_region (table, self->scene != NULL ? self->scene : scene, NULL, self->low,
                                 self->high, request->cut);
}

static LuTemplate *
make_template (const LuPress *self, const LuRequest *request, GError **error)
{
  const LuBattle *battle = self->battle;

  switch (request->subject)
    {
    case LU_SUBJECT_ZONE:
      return lu_template_new_zone (battle->book, battle->table, request->kind, request->cut);
    case LU_SUBJECT_MOVES:
      return lu_template_new_moves (battle->book, battle->table, request->kind, request->cut);
    case LU_SUBJECT_RANGES:
      return lu_template_new_ranges (battle->table, request->cut);
    case LU_SUBJECT_PATTERN:
      return make_pattern (self, request, error);
    default:
      return make_region (self, request, error);
    }
}

static LuPages *
tile (const LuPress *self, const LuRequest *request, GError **error)
{
  g_autoptr (LuTemplate) template = make_template (self, request, error);
  LuTiling *tiling = template != NULL ? lu_tiling_new (
                         template, request->paper, request->orientation, request->correction, error)
                                      : NULL;

  return tiling != NULL
             ? lu_pages_new_tiled (g_steal_pointer (&template), tiling,
                                   lu_paper_get_ruler (request->paper, self->battle->table->unit))
             : NULL;
}

/* A floor's readings go under its plan, for which a sideways page has no room. */
LuVec
lu_press_get_page_size (const LuPress *self, const LuRequest *request)
{
  const LuCountry *country = self->battle->table->country;
  LuOrientation way = request->orientation;

  if (request->subject == LU_SUBJECT_PLAN && self->stages == NULL)
    way = LU_ORIENTATION_PORTRAIT;
  else if (request->subject == LU_SUBJECT_PLAN && way == LU_ORIENTATION_BEST
           && country->width > WIDE_MAP * country->depth)
    way = LU_ORIENTATION_LANDSCAPE;
  return lu_paper_get_size (request->paper, way);
}

static GArray *
make_chapter (const LuPress *self, const LuRequest *request, LuVec size)
{
  const LuChapter *chapter = self->chronicle->chapters->pdata[request->chapter];
  LuDrawing *map = lu_drawing_new_for_chapter (chapter);
  GArray *blocks = lu_blocks_new ();
  LuVec room = lu_flow_get_room (size);
  LuBlock *block;

  lu_blocks_take (blocks, LU_BLOCK_HEADING, lu_account_of_title (self->battle->table));
  lu_blocks_take (blocks, LU_BLOCK_SUBTITLE, lu_chapter_dup_title (chapter));
  room.y = MAX (0.98 * room.y - lu_flow_measure (blocks, size), room.y / 2);
  block = lu_blocks_add (blocks, LU_BLOCK_DRAWING, "");
  block->drawing = map;
  block->scale = MIN (room.x / map->view.width, room.y / map->view.height);
  return blocks;
}

static LuBackdrop *
load_scan (const LuPress *self, const LuRequest *request, GPtrArray *warnings)
{
  g_autoptr (GError) error = NULL;
  gboolean wanted = self->battle->table->exercise->map != NULL
                    && request->subject != LU_SUBJECT_SLIP && request->subject != LU_SUBJECT_SCORE;
  LuBackdrop *scan =
      wanted ? lu_backdrop_new_for_scan (self->battle->table, self->log, &error) : NULL;

  if (error != NULL && warnings != NULL)
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("The scanned map is left out. %s"), error->message));
  return scan;
}

static GArray *
make_staff_paper (const LuPress *self,
                  const LuRequest *request,
                  GPtrArray *warnings,
                  LuProgress *progress,
                  GError **error)
{
  g_autoptr (LuBackdrop) scan = load_scan (self, request, warnings);
  LuDossier dossier = { self->battle, self->stages, request->viewpoint, scan };

  switch (request->subject)
    {
    case LU_SUBJECT_BRIEFING:
      return lu_dossier_make_briefing (&dossier);
    case LU_SUBJECT_SLIP:
      return lu_dossier_make_slip (&dossier, request->since != LU_NOT_GIVEN
                                                 ? (guint) request->since
                                                 : lu_dossier_find_news (&dossier));
    case LU_SUBJECT_PLAN:
      return lu_dossier_make_map (&dossier, lu_press_get_page_size (self, request));
    case LU_SUBJECT_SCORE:
      return lu_dossier_make_returns (&dossier);
    default:
      lu_progress_begin (progress, COMPOSING);
      return lu_dossier_make_report (&dossier, progress, error);
    }
}

GArray *
lu_press_make_blocks (const LuPress *self,
                      const LuRequest *request,
                      GPtrArray *warnings,
                      LuProgress *progress,
                      GError **error)
{
  LuVec size = lu_press_get_page_size (self, request);

  if (self->stages != NULL)
    return make_staff_paper (self, request, warnings, progress, error);
  switch (request->subject)
    {
    case LU_SUBJECT_PLAN:
      return lu_field_plan_new (self->battle->book, self->battle->table, size, error);
    case LU_SUBJECT_SCORE:
      return lu_score_sheet_new (self->chronicle, request->blank);
    case LU_SUBJECT_CHAPTER:
      return make_chapter (self, request, size);
    default:
      lu_progress_begin (progress, COMPOSING);
      return lu_report_new (self->chronicle, self->log, warnings, progress, error);
    }
}

LuPages *
lu_press_compose (const LuPress *self,
                  const LuRequest *request,
                  GPtrArray *warnings,
                  LuProgress *progress,
                  GError **error)
{
  g_autoptr (GArray) blocks = NULL;

  if (request->subject <= LU_SUBJECT_REGION)
    return tile (self, request, error);
  if (request->subject == LU_SUBJECT_MARKS)
    return lu_card_sheets_new (self->battle->table, self->deck, request->cards, request->paper,
                               request->correction, warnings, error);
  blocks = lu_press_make_blocks (self, request, warnings, progress, error);
  return blocks != NULL ? lu_pages_new_flowed (blocks, lu_press_get_page_size (self, request))
                        : NULL;
}
