#include "lu-fumbler.h"

#include "orders/lu-phrase.h"

typedef struct
{
  const LuBattle *battle;
  GRand *rand;
  GString *order;
} Fumbler;

/* Repeats are for weight. */
static const char *const little_wars[] = {
  "move WHO by SHIFT",
  "move WHO to POINT",
  "move WHO to POINT facing POINT",
  "move WHO from POINT to POINT ranks N",
  "move PIECE to CONTACT",
  "move PIECE to CONTACT",
  "move PIECE to CONTACT",
  "move GUN by SHIFT",
  "move GUN WHO to POINT with WHO",
  "fire GUN at POINT",
  "fire GUN at POINT fell WHO",
  "fire GUN at POINT fell none trail PIECE PIECE",
  "fire GUN at POINT over WHO yes|no crew-g1|crew-k1",
  "trail GUN",
  "end",
  "end",
  "end",
  "end dead|prisoners WHO",
  "end yes|no support-1|escort-red|escort-blue|captors-g1|defender-k1",
  "fell|lose|retire PIECE",
  "retire GUN",
  "retire|surrender|capture|free|rearm|lift WHO",
  "retire|surrender|capture|free|rearm|lift WHO",
  "lose|capture|free|rearm|retire red|blue N infantry|cavalry|gun",
  "place WHO at POINT",
  "put red|blue infantry|cavalry|gun NAME at POINT",
  "put red|blue infantry|cavalry NAME N from POINT to POINT",
  "put red|blue infantry|cavalry|gun NAME N",
  "correct WHO to POINT",
  "correct WHO state armed|armed|armed|freed|prisoner|retired|dead",
  "correct PIECE arm infantry|cavalry|gun state armed|armed|prisoner",
  "correct PIECE arm infantry|cavalry|gun",
  "correct PIECE holder red|blue",
  "correct PIECE remove",
  "house|wall|stream|pond|ford|hill|wood NAME POINT POINT",
  "house|wall|bridge NAME POINT POINT POINT POINT",
  "tree|mark NAME POINT",
  "rule gun-crew|gun-shots|escort-load|gun-captors|contact|melee-zone|clearance 0|1|2",
  "begin red|blue move N",
  "finish red|draw yes takers-g1|takers-k1",
  "unit in|cm",
  "move WHO by SHIFT within 0.5in|2in",
  "move PIECE to CONTACT within 0.5in",
  "move WHO towards POINT",
  "move|correct WHO to POINT form line|file|column|square|loose",
  "move|correct WHO from POINT to POINT form line|file|column|square|loose within 0.5in",
  "move|correct WHO turn 30|-90|180 about POINT",
  "move|correct WHO to 2 behind|ahead-of|left-of|right-of PIECE",
  "charge WHO against WHO",
  "charge WHO against GUN within 0.5in",
  "crew GUN",
  "crew GUN with WHO",
  "rear|stale|unbox WHO",
  "body|command|box NAME WHO",
  "catch-up red|blue except WHO",
  "roll-call red|blue infantry N cavalry N",
  "roll-call red|blue captive N guns N",
  "end yes|no stands-1|contact-r3|melee-b4|near-r2@g1",
  "game finish|blow",
  "game defence defender red|blue",
  "rule long-move|blow-men|long-move-until|disclosure 1|2|3",
  "alter|clear farm",
  "alter farm by SHIFT turn 20",
  "strike|uphold|dismiss ENTRY",
  "undo",
  "undo",
  "redo",
  NULL,
};

static int
roll (Fumbler *self, guint faces)
{
  return g_rand_int_range (self->rand, 0, (int) faces);
}

/* Of @kind if there is one to be found, and otherwise any. */
static const LuPiece *
choose_piece (Fumbler *self, LuKind kind)
{
  const LuTable *table = self->battle->table;
  const LuPiece *piece = NULL;

  for (int i = 0; i < 30 && (piece == NULL || piece->kind != kind); i++)
    piece = lu_table_get (table, roll (self, table->pieces->len));
  return piece;
}

static const LuPiece *
choose_man (Fumbler *self)
{
  return choose_piece (self, roll (self, LU_KIND_GUN));
}

static void
add_who (Fumbler *self)
{
  const LuPiece *man = choose_man (self);

  if (man->body != NULL && roll (self, 2) == 0)
    g_string_append_printf (self->order, " %d of", 1 + roll (self, 3));
  lu_phrase_add_name (self->order, man->body != NULL ? man->body : man->name);
}

/* Whole inches make for exact coincidences. */
static void
add_point (Fumbler *self, int least, int most)
{
  for (int i = 0; i < 2; i++)
    g_string_append_printf (self->order, " %din", least + roll (self, most - least + 1));
}

static void
add_contact (Fumbler *self)
{
  const LuPiece *man = choose_piece (self, LU_KIND_INFANTRY);
  LuVec at = lu_point_exists (man->at) ? lu_piece_centre (man) : (LuVec){ 0, 0 };

  lu_phrase_add_point (self->order, self->battle->table, (LuVec){ at.x, at.y + 0.85 });
}

static void
add_word (Fumbler *self, const char *word)
{
  g_auto (GStrv) choices = g_strsplit (word, "|", -1);

  if (g_str_equal (word, "WHO"))
    add_who (self);
  else if (g_str_equal (word, "PIECE"))
    lu_phrase_add_name (self->order, choose_man (self)->name);
  else if (g_str_equal (word, "GUN"))
    lu_phrase_add_name (self->order, choose_piece (self, LU_KIND_GUN)->name);
  else if (g_str_equal (word, "POINT"))
    add_point (self, -1, 41);
  else if (g_str_equal (word, "SHIFT"))
    add_point (self, -8, 8);
  else if (g_str_equal (word, "CONTACT"))
    add_contact (self);
  else if (g_str_equal (word, "N"))
    g_string_append_printf (self->order, " %d", 1 + roll (self, 4));
  else if (g_str_equal (word, "NAME"))
    g_string_append_printf (self->order, " \"new %c\"", 'a' + roll (self, 26));
  else if (g_str_equal (word, "ENTRY"))
    g_string_append_printf (self->order, " %d", 1 + roll (self, self->battle->cursor + 1));
  else
    lu_phrase_add_word (self->order, choices[roll (self, g_strv_length (choices))]);
}

static void
add_pattern (Fumbler *self, const char *pattern)
{
  g_auto (GStrv) words = g_strsplit (pattern, " ", -1);

  for (char **word = words; *word != NULL; word++)
    add_word (self, *word);
}

char *
lu_fumbler_dup_order (const LuBattle *battle, GRand *rand, const char *const *patterns)
{
  Fumbler self = { battle, rand, g_string_new (NULL) };

  patterns = patterns != NULL ? patterns : little_wars;

  /* Little is judged in a closed battle. */
  if (battle->table->result != LU_RESULT_NONE && roll (&self, 2) == 0)
    return g_string_free (g_string_append (self.order, "undo"), FALSE);
  if (roll (&self, 8) == 0)
    add_pattern (&self, "amend|insert ENTRY");
  if (roll (&self, 10) == 0)
    add_pattern (&self, "allow");
  add_pattern (&self, battle->table->pieces->len > 0
                          ? patterns[roll (&self, g_strv_length ((GStrv) patterns))]
                          : "put red infantry NAME N");
  return g_string_free (self.order, FALSE);
}
