/* Putting down men who are only counted (LW-6, LW-32): the guns, then men beside each, then the
 * foot in the middle and the horse on the wings. */
#include "opponent/lu-op.h"

#define LONGEST_RANK 16

/* Places tried to either hand, and rows behind the first. */
#define PLACES_TRIED 120
#define ROWS_TRIED 12

/* How far a defender goes towards the line that he may not pass. */
#define DEFENDER_DEPTH 0.7

static GPtrArray *
list_counted (const OpStaff *staff, LuKind kind, guint most)
{
  GPtrArray *pieces = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, staff->table->pieces)
    if (piece->side == staff->side && piece->kind == kind && piece->state == LU_STATE_ARMED
        && lu_piece_is_counted (piece) && pieces->len < most
        && (pieces->len == 0 || piece->body == ((const LuPiece *) pieces->pdata[0])->body))
      lu_pieces_add (pieces, piece);
  return pieces;
}

/* The Y of his front rank. */
static double
get_front (const OpStaff *staff)
{
  double longest = 0;
  double depth = 0;

  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    longest = MAX (longest, staff->book->get_gauge (staff->table, kind).move);
  if (staff->game->has_defender && staff->table->game.defender == staff->side)
    depth = DEFENDER_DEPTH * MAX (staff->ground->size.y / 2 - longest, 0);
  else if (staff->game->has_defender)
    depth = 0.9
            * MIN (staff->book->get_gauge (staff->table, LU_KIND_INFANTRY).move,
                   staff->book->get_gauge (staff->table, LU_KIND_GUN).move);
  return lu_table_get_back_line (staff->table, staff->side) + depth * op_get_forward (staff).y;
}

/* "place" is not judged, so he sees to LW-12 himself. */
static gboolean
has_room (const OpStaff *staff, const LuRoom *room, GPtrArray *pieces, LuVec middle)
{
  double spacing = lu_formation_get_spacing_of (&staff->table->figures, pieces).x;

  for (guint i = 0; i < pieces->len; i++)
    {
      LuPiece piece = *(const LuPiece *) pieces->pdata[i];

      piece.facing = lu_side_forward (staff->side);
      piece.at = lu_point_from_vec (
          (LuVec){ middle.x + spacing * (i - (pieces->len - 1) / 2.0), middle.y });
      if (!lu_room_fits (room, &piece))
        return FALSE;
    }
  return TRUE;
}

static gboolean
find_place (const OpStaff *staff, GPtrArray *pieces, LuVec *place)
{
  g_autoptr (LuCrowd) crowd = lu_crowd_new (staff->table);
  g_autoptr (LuRoom) room =
      lu_room_new (staff->table, crowd, staff->rules.clearance + LU_ELBOW_ROOM);
  double stride = staff->table->figures.infantry_width;
  double depth = lu_formation_get_spacing (&staff->table->figures, LU_KIND_CAVALRY).y;

  for (int row = 0; row < ROWS_TRIED; row++)
    for (int i = 0; i < 2 * PLACES_TRIED; i++)
      {
        int steps = (i + 1) / 2 * (i % 2 == 0 ? 1 : -1);
        LuVec at = lu_vec_step ((LuVec){ place->x + steps * stride, place->y },
                                op_get_forward (staff), -row * depth);

        if (has_room (staff, room, pieces, at))
          {
            *place = at;
            return TRUE;
          }
      }
  return FALSE;
}

/* Fewer at a time, if there is no room for them all. */
static LuDirective *
place (const OpStaff *staff, GPtrArray *pieces, LuVec at, const char *reason)
{
  g_autoptr (GString) order = NULL;
  g_autoptr (OpTrial) trial = NULL;
  g_autofree char *where = NULL;

  while (pieces->len > 0 && !find_place (staff, pieces, &at))
    g_ptr_array_set_size (pieces, (int) pieces->len / 2);
  order = op_order_new (staff, "place", pieces);
  op_order_add_point (staff, order, "at", at);
  op_order_add_point (staff, order, "facing",
                      lu_vec_step (at, op_get_forward (staff), staff->stride));
  trial = pieces->len > 0 ? op_try (staff, staff->table, order->str) : NULL;
  if (trial == NULL)
    return NULL;
  where = lu_length_format_rough (staff->side == LU_SIDE_RED ? at.x : staff->ground->size.x - at.x,
                                  staff->table->unit);
  return op_direct (LU_DIRECTIVE_PUT_DOWN, trial,
                    op_say_with (staff,
                                 _ ("Put down {who}, {other} from their left edge of the field."),
                                 pieces, where),
                    g_strdup (reason));
}

/* A horseman's move apart, so that the men of each support the next. */
static LuDirective *
place_gun (const OpStaff *staff, GPtrArray *gun)
{
  LuCensus census = lu_table_count (staff->table, staff->side);
  int guns = lu_census_guns (&census);
  double width = staff->ground->size.x;
  double apart =
      MIN (staff->book->get_gauge (staff->table, LU_KIND_CAVALRY).move, width / (guns + 1));
  LuVec at = { width / 2 + apart * (staff->guns->len - (guns - 1) / 2.0), get_front (staff) };
  LuDirective *step =
      place (staff, gun, at, _ ("The guns stand near enough to support one another."));

  if (step != NULL)
    step->gun = step->pieces->pdata[0];
  return step;
}

/* Half on either hand, so that all are within its zone. */
static LuDirective *
place_crew (const OpStaff *staff, const LuPiece *gun)
{
  int wanted = (int) staff->rules.gun_crew + staff->traits.spare;
  int lacking = MIN (wanted - op_count_crew (staff, staff->table, gun), (wanted + 1) / 2);

  for (LuKind kind = LU_KIND_INFANTRY; lacking > 0 && kind <= LU_KIND_CAVALRY; kind++)
    {
      g_autoptr (GPtrArray) men = list_counted (staff, kind, lacking);

      if (men->len > 0)
        return place (staff, men, lu_piece_centre (gun),
                      _ ("A gun needs its crew, and men to spare."));
    }
  return NULL;
}

static LuDirective *
place_body (const OpStaff *staff)
{
  g_autoptr (GPtrArray) foot = list_counted (staff, LU_KIND_INFANTRY, LONGEST_RANK);
  g_autoptr (GPtrArray) horse = list_counted (staff, LU_KIND_CAVALRY, LONGEST_RANK);
  LuVec at = { staff->ground->size.x / 2, get_front (staff) };

  if (foot->len > 0)
    return place (staff, foot, at, _ ("The foot stand in one rank, near the guns."));
  return place (staff, horse, at, _ ("The horse stand farther out, since they can soon come in."));
}

LuDirective *
op_put_down (const OpStaff *staff)
{
  g_autoptr (GPtrArray) gun = list_counted (staff, LU_KIND_GUN, 1);
  LuDirective *step = NULL;

  if (gun->len > 0)
    return place_gun (staff, gun);
  for (guint i = 0; step == NULL && i < staff->guns->len; i++)
    step = place_crew (staff, staff->guns->pdata[i]);
  return step != NULL ? step : place_body (staff);
}
