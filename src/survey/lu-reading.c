#include "survey/lu-reading.h"

#include "base/lu-text.h"
#include "document/lu-album.h"
#include "orders/lu-phrase.h"
#include "survey/lu-resection.h"

/* Pixels along the longer side of the copy: enough to tell men apart at the far edge. */
#define KEPT_SIZE 2800

/* So many are seldom all on one edge. */
#define ENOUGH_MARKS 6

/* Inches. A card farther than this from the field has been put by. */
#define PUT_BY 6.0

/* Inches, beyond their errors, between two finds of a card that has not been moved. */
#define AGREEMENT 1.0

static void
clear_reading (gpointer data)
{
  LuReading *self = data;

  g_free (self->name);
  g_free (self->file);
  g_clear_pointer (&self->jpeg, g_bytes_unref);
  g_clear_pointer (&self->pins, g_array_unref);
  g_array_unref (self->finds);
  g_ptr_array_unref (self->notes);
}

LuReading *
lu_reading_ref (LuReading *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
lu_reading_unref (LuReading *self)
{
  g_atomic_rc_box_release_full (self, clear_reading);
}

LuReading *
lu_reading_new_pinned (GdkPixbuf *picture, const char *name, GArray *pins, GError **error)
{
  GBytes *jpeg = lu_picture_encode (picture, KEPT_SIZE, error);
  LuReading *self;

  if (jpeg == NULL)
    return NULL;
  self = g_atomic_rc_box_new (LuReading);
  *self = (LuReading){
    lu_text_clean (name),           jpeg,
    lu_album_dup_name (jpeg),       g_array_ref (pins),
    .finds = lu_array_new (LuFind), .notes = g_ptr_array_new_with_free_func (g_free)
  };
  return self;
}

static gboolean
check_once (GArray *tags, GArray *deck, GError **error)
{
  LU_FOREACH (const LuTag, tag, tags)
    for (const LuTag *other = tag + 1; other != tag_end; other++)
      if (other->code == tag->code && lu_deck_find (deck, tag->code) != NULL)
        return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                        _ ("The card “%s” is in the picture twice. Take one of them away."),
                        lu_deck_find (deck, tag->code)->name);
  return TRUE;
}

static gboolean
resect (LuResection *resection,
        GArray *tags,
        GdkPixbuf *picture,
        GArray *deck,
        const LuTable *table,
        GError **error)
{
  return check_once (tags, deck, error)
         && lu_resection_init (resection, tags, lu_picture_get_size (picture), deck, table, error);
}

static gboolean
is_by_field (const LuTable *table, LuVec at)
{
  LuVec size = lu_country_size (table->country);

  return MAX (MAX (-at.x, at.x - size.x), MAX (-at.y, at.y - size.y)) <= PUT_BY;
}

static void
add_finds (LuReading *self,
           const LuResection *resection,
           GArray *tags,
           GArray *deck,
           const LuTable *table)
{
  const LuVantage *vantage = &resection->vantage;
  guint strangers = 0;

  LU_FOREACH (const LuTag, tag, tags)
    {
      const LuCard *card = lu_deck_find (deck, tag->code);
      LuVec middle = lu_tag_get_middle (tag);
      LuLie lie = { 0 };

      if (!lu_tag_lay (tag, vantage,
                       lu_vantage_find_height (vantage, lu_ground_get (table), middle), &lie)
          || !is_by_field (table, lie.tip))
        continue;
      strangers += card == NULL;
      if (card != NULL && card->kind != LU_CARD_MARK)
        g_array_append_vals (self->finds,
                             &(LuFind){ card->name, lie.tip,
                                        lu_heading_from_vec (lu_lie_get_direction (&lie)),
                                        lu_resection_get_error (resection, middle) },
                             1);
    }
  if (strangers > 0)
    g_ptr_array_add (
        self->notes,
        g_strdup_printf (ngettext ("%u card stands for nothing on this field.",
                                   "%u cards stand for nothing on this field.", strangers),
                         strangers));
}

static void
describe_marks (LuReading *self, const LuResection *resection, LuUnit unit)
{
  g_autofree char *length = lu_length_format_rough (resection->stray_by, unit);

  self->lens = resection->vantage.lens;
  self->n_marks = resection->n_marks;
  self->misfit = resection->misfit;
  if (resection->stray != NULL)
    g_ptr_array_add (self->notes,
                     g_strdup_printf (_ ("The mark %s is %s from its point, and is passed over."),
                                      resection->stray, length));
}

/* A picture with a few marks in it may have more, far off; one with none is not worth the time. */
static GArray *
find_tags (GdkPixbuf *picture, GArray *deck)
{
  g_autoptr (GArray) tags = lu_tags_find (picture, FALSE);
  guint n_marks = 0;

  LU_FOREACH (const LuTag, tag, tags)
    {
      const LuCard *card = lu_deck_find (deck, tag->code);

      n_marks += card != NULL && card->kind == LU_CARD_MARK;
    }
  return n_marks == 0 || n_marks >= ENOUGH_MARKS ? g_steal_pointer (&tags)
                                                 : lu_tags_find (picture, TRUE);
}

static LuReading *
read_picture (GdkPixbuf *picture,
              const char *name,
              GArray *deck,
              const LuTable *table,
              LuProgress *progress,
              GError **error)
{
  g_autoptr (GArray) tags = find_tags (picture, deck);
  g_autoptr (GArray) pins = NULL;
  LuResection resection = { 0 };
  LuReading *self;

  if (!lu_progress_step (progress, 2, 5, error)
      || !resect (&resection, tags, picture, deck, table, error))
    return NULL;
  lu_tags_find_more (tags, picture, &resection.vantage, lu_country_size (table->country));
  if (!lu_progress_step (progress, 4, 5, error)
      || !resect (&resection, tags, picture, deck, table, error))
    return NULL;

  pins = lu_vantage_list_pins (&resection.vantage, resection.middle);
  self = lu_reading_new_pinned (picture, name, pins, error);
  if (self == NULL)
    return NULL;
  describe_marks (self, &resection, table->unit);
  add_finds (self, &resection, tags, deck, table);
  return self;
}

LuReading *
lu_reading_new (GdkPixbuf *picture,
                const char *name,
                GArray *deck,
                const LuTable *table,
                LuProgress *progress,
                GError **error)
{
  LuReading *self = read_picture (picture, name, deck, table, progress, error);

  if (self == NULL)
    g_prefix_error (error, "%s: ", name);
  return self;
}

GPtrArray *
lu_readings_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) lu_reading_unref);
}

static LuFind *
look_up (GArray *finds, const char *name)
{
  LU_FOREACH (LuFind, find, finds)
    if (find->name == name)
      return find;
  return NULL;
}

static gboolean
agree (const LuFind *a, const LuFind *b)
{
  return lu_vec_distance (a->tip, b->tip) <= AGREEMENT + a->error + b->error;
}

static gboolean
check_pair (const LuReading *a, const LuReading *b, LuUnit unit, GError **error)
{
  LU_FOREACH (const LuFind, find, a->finds)
    {
      const LuFind *other = look_up (b->finds, find->name);
      g_autofree char *length = NULL;
      g_autofree char *message = NULL;

      if (other == NULL || agree (find, other))
        continue;
      length = lu_length_format_rough (lu_vec_distance (find->tip, other->tip), unit);
      message = lu_text_fill (_ ("The card “{card}” is in {first} and in {second}, at places "
                                 "{length} apart. It has been moved, or there are two of it."),
                              "card", find->name, "first", a->name, "second", b->name, "length",
                              length, NULL);
      return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, "%s", message);
    }
  return TRUE;
}

gboolean
lu_readings_check (GPtrArray *readings, const LuTable *table, GError **error)
{
  for (guint i = 0; i < readings->len; i++)
    for (guint j = i + 1; j < readings->len; j++)
      if (!check_pair (readings->pdata[i], readings->pdata[j], table->unit, error))
        return FALSE;
  return TRUE;
}

GArray *
lu_readings_merge (GPtrArray *readings)
{
  GArray *finds = lu_array_new (LuFind);

  LU_FOREACH_PTR (const LuReading, reading, readings)
    LU_FOREACH (const LuFind, find, reading->finds)
      {
        LuFind *known = look_up (finds, find->name);

        if (known == NULL)
          g_array_append_vals (finds, find, 1);
        else if (!agree (known, find) || find->error <= known->error)
          *known = *find;
      }
  return finds;
}

gboolean
lu_reading_keep (const LuReading *self, const char *log, GError **error)
{
  return lu_album_keep (log, self->file, self->jpeg, error);
}

char *
lu_reading_describe (const LuReading *self, LuUnit unit)
{
  g_autofree char *misfit = lu_length_format (self->misfit, unit);

  if (self->n_marks == 0)
    return g_strdup_printf (_ ("%s is marked by hand."), self->name);
  if (self->n_marks == LU_LEAST_PINS)
    return g_strdup_printf (_ ("%s shows four marks, which is too few to check them."), self->name);
  return g_strdup_printf (ngettext ("%s shows %u mark, which fits to %s.",
                                    "%s shows %u marks, which fit to %s.", self->n_marks),
                          self->name, self->n_marks, misfit);
}

static void
add_real (GString *order, double value)
{
  g_autofree char *text = lu_real_to_string (round (value * 1e4) / 1e4);

  lu_phrase_add_word (order, text);
}

char *
lu_reading_dup_order (const LuReading *self, const LuTable *table)
{
  GString *order = g_string_new ("underlay");

  lu_phrase_add_name (order, self->file);
  LU_FOREACH (const LuPin, pin, self->pins)
    {
      add_real (order, pin->picture.x);
      add_real (order, pin->picture.y);
      lu_phrase_add_word (order, "at");
      lu_phrase_add_point (order, table, pin->floor);
    }
  if (self->lens != 0)
    add_real (g_string_append (order, " lens"), self->lens);
  return g_string_free (order, FALSE);
}
