/* All that can be printed or exported, for both programs. */
#pragma once

#include "battle/lu-chronicle.h"
#include "paper/lu-card-sheets.h"
#include "paper/lu-pages.h"
#include "paper/lu-paper.h"
#include "paper/lu-template.h"

typedef enum
{
  /* These are printed at full size. */
  LU_SUBJECT_ZONE,
  LU_SUBJECT_MOVES,
  LU_SUBJECT_RANGES,
  LU_SUBJECT_PATTERN, /* one of the book's own */
  LU_SUBJECT_REGION,

  LU_SUBJECT_MARKS,
  LU_SUBJECT_PLAN,
  LU_SUBJECT_SCORE,
  LU_SUBJECT_CHAPTER,
  LU_SUBJECT_REPORT,

  /* A Kriegsspiel has these, the plan, the score and the report. */
  LU_SUBJECT_BRIEFING,
  LU_SUBJECT_SLIP,
} LuSubject;

#define LU_N_SUBJECTS (LU_SUBJECT_SLIP + 1)

extern const char *const lu_subject_words[];

typedef enum
{
  LU_FORMAT_PDF,
  LU_FORMAT_HTML,
  LU_FORMAT_CSV,
  LU_FORMAT_PNG,
  LU_FORMAT_SVG,
} LuFormat;

/* They are the suffixes of their files. */
extern const char *const lu_format_words[];

gboolean lu_subject_has_format (LuSubject subject, LuFormat format);

/* Each subject reads the members that bear on it. */
typedef struct
{
  LuSubject subject;
  const LuPaper *paper;
  LuOrientation orientation;
  LuVec correction;
  LuCut cut;
  int kind;            /* of a zone or a move, or LU_NOT_GIVEN */
  const char *feature; /* interned: the region round it, with no pieces; NULL for the one shown */
  gboolean blank;
  guint chapter;
  LuCardChoice cards;
  const char *pattern; /* its name */

  /* Of a Kriegsspiel. A slip has the news from move @since on; with none, only the latest. */
  LuViewpoint viewpoint;
  int since;
} LuRequest;

#define LU_REQUEST_INIT                                                                            \
  {                                                                                                \
    .paper = lu_papers, .correction = { 1, 1 }, .cut.angle = 60, .kind = LU_NOT_GIVEN,             \
    .since = LU_NOT_GIVEN, .cards.width = LU_CARD_WIDTH                                            \
  }

/* A battle as it stood when the press was made. It is shared, and once it has been shown its
 * region it never changes, so several threads may work from it. */
typedef struct LuPress LuPress;

/* @path is that of the log, beside which its photographs are. The cards are dealt from @battle, so
 * it must not be a copy. */
LuPress *lu_press_new (const LuBattle *battle, const char *path);
LuPress *lu_press_ref (LuPress *self);
void lu_press_unref (LuPress *self);

/* Takes @scene, which is NULL for the plain table. Until then the region is the whole field. */
void lu_press_show (LuPress *self, LuScene *scene, LuVec low, LuVec high);

const LuChronicle *lu_press_get_chronicle (const LuPress *self);

/* Something that can be printed under the battle's book. */
typedef struct
{
  LuSubject subject;
  const char *word;  /* the subject's, or the name of its pattern */
  const char *label; /* translated */
  gboolean can_be_cut;
  gboolean is_wide; /* whole, it takes dozens of sheets */
} LuPrintable;

/* The LuPrintable, in the order of their subjects. */
GArray *lu_press_get_printables (const LuPress *self);

/* Both add a sentence to @warnings for each thing that had to be left out. @progress may be NULL.
 */
LuPages *lu_press_compose (const LuPress *self,
                           const LuRequest *request,
                           GPtrArray *warnings,
                           LuProgress *progress,
                           GError **error);

/* In the format that @path ends with. The file is replaced whole or not at all. */
gboolean lu_press_export (const LuPress *self,
                          const LuRequest *request,
                          const char *path,
                          GPtrArray *warnings,
                          LuProgress *progress,
                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuPress, lu_press_unref)
