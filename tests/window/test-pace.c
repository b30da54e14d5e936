/* Red's first and third moves at Hook's Farm, entered as an umpire would who looks at the floor.
 * The floor is the example with every man who moved nudged out of his rank, and the umpire's eye is
 * out by up to a quarter of an inch each way. */
#include "draw/lu-overlays.h"
#include "lu-desk.h"
#include "lu-example.h"
#include "orders/lu-phrase.h"

#define MOST_GESTURES 20
#define MOST_ERROR 2.0
#define RAGGEDNESS 0.6
#define EYE 0.25
#define N_FLOORS 20

typedef struct
{
  LuDesk *desk;
  LuBattle *example; /* before the move's "end" */
  LuBattle *floor;   /* likewise, but ragged */
  char *ending;
  GRand *rand;
  guint begun, for_shots, shot_allowance; /* gestures */
} Move;

static LuMeleeSum
get_sum (const LuBattle *battle, const LuTable *table)
{
  g_autoptr (LuRuling) ruling = lu_battle_preview (battle, table, "end", NULL);

  g_assert_cmpuint (ruling->fights->len, <=, 1);
  return ruling->fights->len > 0 ? ((const LuFight *) ruling->fights->pdata[0])->sum
                                 : (LuMeleeSum){ 0 };
}

static LuVec
jitter (Move *self, LuVec at, double most)
{
  return lu_vec_add (at, (LuVec){ g_rand_double_range (self->rand, -most, most),
                                  g_rand_double_range (self->rand, -most, most) });
}

/* By a legal move that leaves the melee as it was, if one is found. */
static gboolean
nudge (Move *self, const char *name)
{
  LuMeleeSum wanted = get_sum (self->floor, self->floor->table);

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (GString) order = g_string_new ("move");
      g_autoptr (LuRuling) ruling = NULL;
      LuMeleeSum sum;

      lu_phrase_add_name (order, name);
      lu_phrase_add_word (order, "by");
      lu_phrase_add_point (order, self->floor->table, jitter (self, (LuVec){ 0, 0 }, RAGGEDNESS));
      ruling = lu_trial_preview (self->floor, order->str);
      sum = get_sum (self->floor, ruling->after);
      if (ruling->faults->len > 0 || memcmp (&sum, &wanted, sizeof sum) != 0)
        continue;
      lu_trial_play (self->floor, order->str);
      return TRUE;
    }
  return FALSE;
}

static Move
begin_move (int move, guint seed)
{
  g_autoptr (LuBattle) whole = lu_example_play ();
  Move self = { lu_desk_new (), lu_example_play_until (move, LU_SIDE_RED, TRUE),
                lu_example_play_until (move, LU_SIDE_RED, TRUE),
                .rand = g_rand_new_with_seed (move + 10 * seed) };
  guint n_moved = 0;
  guint n_nudged = 0;

  self.ending =
      g_strdup (lu_battle_find_line (whole, (int) self.example->cursor + 1)->entry->order);
  LU_FOREACH (const LuPiece, man, self.example->table->pieces)
    if (man->turn.moved && !lu_piece_is_gun (man))
      {
        n_moved++;
        n_nudged += nudge (&self, man->name);
      }
  g_assert_cmpuint (n_nudged, >, n_moved * 3 / 4);

  lu_desk_open (self.desk, lu_example_play_until (move, LU_SIDE_RED, FALSE));
  self.begun = lu_input_count_gestures ();
  return self;
}

/* The middle of these pieces of @battle. @who is a run, or one name. */
static LuVec
find_middle (const LuBattle *battle, const char *who)
{
  g_autofree char *order = g_strconcat ("lift ", who, NULL);
  g_autoptr (LuRuling) ruling = lu_trial_preview (battle, order);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  LU_FOREACH (const LuEvent, event, ruling->events)
    lu_pieces_add (pieces, lu_table_find (battle->table, event->piece));
  return lu_vec_from_point (lu_pieces_middle (pieces));
}

/* Where the umpire sees them. */
static LuVec
see (Move *self, const char *who)
{
  return jitter (self, find_middle (self->floor, who), EYE);
}

static void
drag_from (Move *self, LuVec handle, const char *who)
{
  lu_desk_drag (
      self->desk, handle,
      lu_vec_add (handle, lu_vec_sub (see (self, who), find_middle (self->desk->battle, who))));
  lu_desk_await_legal_order (self->desk);
}

static void
drag_gun (Move *self, const char *gun)
{
  drag_from (self, lu_desk_locate (self->desk, gun), gun);
}

/* By the label of the group that @man is in, which is @who. */
static void
drag_group (Move *self, const char *man, const char *who)
{
  drag_from (self, lu_desk_locate_tag (self->desk, man), who);
}

/* From the left of the front rank on the floor to its right. */
static void
draw_front (Move *self, const char *left, const char *right)
{
  lu_desk_drag (self->desk, see (self, left), see (self, right));
  lu_desk_await_legal_order (self->desk);
}

/* Down the middle of @who, from its @head to its @rear rank. */
static void
draw_column (Move *self, const char *who, const char *head, const char *rear)
{
  LuVec to = see (self, who);

  to.y = see (self, rear).y;
  lu_desk_drag (self->desk, see (self, head), to);
  lu_desk_await_legal_order (self->desk);
}

/* Lead soldiers carry no numbers, so any man of the same body and state will do for a place. */
static gboolean
are_alike (const LuPiece *a, const LuPiece *b, double distance)
{
  return a->body == b->body && a->side == b->side && a->state == b->state
         && (!lu_piece_is_gun (a) || a->name == b->name)
         && lu_vec_distance (lu_piece_centre (a), lu_piece_centre (b)) <= distance;
}

typedef struct
{
  const LuTable *truth, *mirror;
  double distance;
  const LuPiece **holders; /* by the mirror's ids */
  guint8 *tried;
} Pairing;

static gboolean
pair_off (const Pairing *pairing, const LuPiece *man) /* NOLINT(misc-no-recursion) */
{
  LU_FOREACH (const LuPiece, image, pairing->mirror->pieces)
    if (!pairing->tried[image->id] && are_alike (man, image, pairing->distance))
      {
        pairing->tried[image->id] = TRUE;
        if (pairing->holders[image->id] != NULL && !pair_off (pairing, pairing->holders[image->id]))
          continue;
        pairing->holders[image->id] = man;
        return TRUE;
      }
  return FALSE;
}

static gboolean
can_pair_all (const LuTable *truth, const LuTable *mirror, double distance)
{
  g_autofree const LuPiece **holders = g_new0 (const LuPiece *, mirror->pieces->len);
  g_autofree guint8 *tried = g_new0 (guint8, mirror->pieces->len);

  LU_FOREACH (const LuPiece, man, truth->pieces)
    if (!pair_off (
            &(Pairing){ truth, mirror, distance, holders, memset (tried, 0, mirror->pieces->len) },
            man))
      return FALSE;
  return TRUE;
}

/* The least distance, in tenths of an inch, within which every piece has an image of its own. */
static double
measure_error (const LuTable *truth, const LuTable *mirror)
{
  int tenths = 0;

  while (tenths < 200 && !can_pair_all (truth, mirror, tenths / 10.0))
    tenths++;
  return tenths / 10.0;
}

static void
assert_same_rulings (const LuBattle *truth, const LuBattle *mirror)
{
  const LuEntry *endings[] = { truth->live->pdata[truth->cursor - 1],
                               mirror->live->pdata[mirror->cursor - 1] };
  LuMeleeSum sums[2] = { 0 };

  for (guint i = 0; i < 2; i++)
    LU_FOREACH (const LuEvent, event, endings[i]->events)
      if (event->type == LU_EVENT_MELEE)
        sums[i] = event->melee;
  g_assert_cmpmem (&sums[0], sizeof sums[0], &sums[1], sizeof sums[1]);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    g_assert_cmpint (truth->book->score (truth->table, side).halves, ==,
                     mirror->book->score (mirror->table, side).halves);
  LU_FOREACH (const LuPiece, gun, truth->table->pieces)
    if (lu_piece_is_gun (gun))
      g_assert_cmpint (
          truth->book->get_gun_status (truth->table, gun).in_action, ==,
          mirror->book->get_gun_status (mirror->table, lu_table_get (mirror->table, gun->id))
              .in_action);
}

static void
finish_move (Move *self, const char *title)
{
  guint for_men = lu_input_count_gestures () - self->begun - self->for_shots;
  double ragged, tidy;

  lu_trial_play (self->floor, self->ending);
  lu_trial_play (self->example, self->ending);
  ragged = measure_error (self->floor->table, self->desk->battle->table);
  tidy = measure_error (self->example->table, self->desk->battle->table);
  g_test_message (
      "%s: %u gestures for the men and the melee (%d allowed), %u for the shots (%u allowed); "
      "every man within %.1f in of the ragged floor and %.1f in of the example",
      title, for_men, MOST_GESTURES, self->for_shots, self->shot_allowance, ragged, tidy);

  g_assert_cmpuint (for_men, <=, MOST_GESTURES);
  g_assert_cmpuint (self->for_shots, <=, self->shot_allowance);
  g_assert_cmpfloat (MAX (ragged, tidy), <=, MOST_ERROR);
  assert_same_rulings (self->example, self->desk->battle);
  lu_desk_free (self->desk);
  lu_battle_free (self->example);
  lu_battle_free (self->floor);
  g_free (self->ending);
  g_rand_free (self->rand);
}

static void
test_first_move (gconstpointer seed)
{
  Move move = begin_move (1, GPOINTER_TO_UINT (seed));
  LuDesk *desk = move.desk;

  lu_desk_drag (desk, (LuVec){ 15, 4 }, (LuVec){ 29, -2 });
  drag_gun (&move, "RG1");
  drag_gun (&move, "RG2");
  drag_gun (&move, "RG3");
  lu_desk_click (desk, lu_desk_locate_tag (desk, "lancers10"));
  draw_front (&move, "lancers5", "lancers10");
  drag_group (&move, "fusiliers1", "fusiliers");
  drag_group (&move, "grenadiers1", "grenadiers");
  lu_input_press ("e");
  lu_desk_await_legal_order (desk);
  finish_move (&move, "Red's first move");
}

/* @fallen is a list of names. */
static void
shoot (Move *self, LuVec at, const char *fallen, const char *key)
{
  g_auto (GStrv) names = g_strsplit (fallen, " ", -1);
  guint before = lu_input_count_gestures ();

  lu_desk_click (self->desk, at);
  for (char **name = names; *name != NULL; name++)
    lu_desk_click_piece (self->desk, *name);
  lu_input_press (key);
  lu_desk_await_save (self->desk, g_str_equal (key, "t") ? 2 : 1);
  self->for_shots += lu_input_count_gestures () - before;
  self->shot_allowance += 2 + g_strv_length (names);
}

/* The men of the mirror who stand nearest to where these two do on the floor. */
static void
spare (Move *self, const char *first, const char *last)
{
  const LuTable *mirror = self->desk->battle->table;
  LuVec places[] = { find_middle (self->floor, first), find_middle (self->floor, last) };
  g_autoptr (GPtrArray) men = lu_table_list_body (mirror, lu_table_find (mirror, first)->body);
  LuVec margin = { 0.3, 0.3 };

  for (guint i = 0; i < 2; i++)
    {
      lu_pieces_sort (men, lu_rank_by_distance, &places[i]);
      places[i] = lu_piece_centre (g_str_equal (first, last) ? men->pdata[0]
                                                             : g_ptr_array_steal_index (men, 0));
    }
  lu_desk_drag (
      self->desk,
      lu_vec_sub ((LuVec){ MIN (places[0].x, places[1].x), MIN (places[0].y, places[1].y) },
                  margin),
      lu_vec_add ((LuVec){ MAX (places[0].x, places[1].x), MAX (places[0].y, places[1].y) },
                  margin));
}

/* On the floor both fronts touch and every horseman is in the one melee, so each answer is yes. */
static void
lay_the_string (LuDesk *desk)
{
  g_autoptr (GString) order = g_string_new ("end");

  for (;;)
    {
      g_autoptr (LuRuling) forecast = lu_trial_preview (desk->battle, order->str);
      const LuQuestion *first = lu_ruling_find_question (forecast);
      const LuQuestion *wrong = NULL;
      g_autofree char *asked = NULL;

      if (first == NULL)
        return;
      LU_FOREACH (const LuQuestion, question, forecast->questions)
        if (wrong == NULL && !question->yes)
          wrong = question;
      if (wrong == NULL)
        break;
      if (wrong != first)
        lu_desk_click_piece (desk, wrong->piece);
      asked = g_strdup_printf ("Is %s*", wrong->piece);
      lu_desk_await_label (desk, asked);
      lu_input_press ("y");
      lu_phrase_add_answer (order, wrong->key, TRUE);
    }
  lu_input_press ("a");
}

static void
test_third_move (gconstpointer seed)
{
  Move move = begin_move (3, GPOINTER_TO_UINT (seed));
  LuDesk *desk = move.desk;
  g_autoptr (LuRuling) forecast = NULL;

  lu_desk_click_piece (desk, "RG1");
  shoot (&move, (LuVec){ 54.5, 75 }, "rifles15", "Return");
  shoot (&move, (LuVec){ 54.5, 75 }, "", "Return");
  shoot (&move, (LuVec){ 62, 74 }, "guards1 guards17", "Return");
  shoot (&move, (LuVec){ 64.5, 74 }, "", "t");
  lu_desk_await_label (desk, "RG2: *");
  shoot (&move, (LuVec){ 70, 65 }, "scouts4", "Return");
  shoot (&move, (LuVec){ 68.5, 64.5 }, "scouts3", "Return");
  shoot (&move, (LuVec){ 65.5, 74 }, "guards4 guards20", "Return");
  shoot (&move, (LuVec){ 66.5, 73.5 }, "guards5", "t");

  /* The mirror took the two nearest for the trail, and Red had taken two others. */
  lu_desk_drag (desk, lu_desk_locate (desk, "hussars3"), see (&move, "hussars1"));
  lu_desk_await_legal_order (desk);
  lu_desk_drag (desk, (LuVec){ 92.4, 31.5 }, (LuVec){ 79, 47 });
  lu_desk_await_label (desk, "18 Red cavalry (lancers): *");
  lu_input_press ("8");
  draw_column (&move, "lancers3-lancers10", "lancers5 lancers6", "lancers9 lancers10");
  draw_column (&move, "lancers11-lancers20", "lancers17-lancers19", "lancers16");
  drag_group (&move, "fusiliers1", "fusiliers");
  drag_group (&move, "grenadiers1", "grenadiers1-grenadiers8 grenadiers19-grenadiers26");
  drag_group (&move, "grenadiers9", "grenadiers9-grenadiers18 grenadiers27-grenadiers35");

  lu_input_press ("e");
  lu_desk_await_label (desk, "A close call: *");
  forecast = lu_trial_preview (desk->battle, "end");
  lu_view_close_in_on_fights (&desk->view, desk->battle->table, forecast->fights);
  lay_the_string (desk);
  lu_desk_await_no_label (desk, "A close call: *");
  spare (&move, "dragoons1", "dragoons2");
  spare (&move, "dragoons10", "dragoons10");
  spare (&move, "dragoons11", "dragoons11");
  spare (&move, "dragoons19", "dragoons20");
  spare (&move, "lancers3", "lancers4");
  spare (&move, "lancers5", "lancers5");
  lu_input_press ("Return");
  lu_desk_await_legal_order (desk);
  finish_move (&move, "Red's third move");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint seed = 0; seed < (g_test_slow () ? N_FLOORS : 1); seed++)
    {
      g_autofree char *first = g_strdup_printf ("/window/pace/first-move/%u", seed);
      g_autofree char *third = g_strdup_printf ("/window/pace/third-move/%u", seed);

      g_test_add_data_func (first, GUINT_TO_POINTER (seed), test_first_move);
      g_test_add_data_func (third, GUINT_TO_POINTER (seed), test_third_move);
    }
  return g_test_run ();
}
