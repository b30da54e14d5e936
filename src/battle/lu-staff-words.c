#include "battle/lu-staff-words.h"

#include "base/lu-locale.h"
#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "measure/lu-sight.h"

/* Distances are told to so many of the map's unit. */
#define ROUGHLY 50

#define BATTALION (4 * LU_TENTHS)

static gboolean
is_landmark (const LuPatch *patch)
{
  LuFeatureKind kind = patch->feature->kind;

  return lu_feature_traits[kind].form != LU_FORM_LINE;
}

static LuVec
get_middle (const LuPatch *patch)
{
  return lu_vec_from_point (g_array_index (patch->feature->points, LuPoint, 0));
}

static LuVec
find_nearest (const LuPatch *patch, LuVec at)
{
  if (patch->rings->len == 0)
    return get_middle (patch);
  return lu_patch_contains (patch, at) ? at : lu_patch_find_nearest (patch, at);
}

/* A hill goes by its lowest contour, and whatever stands on it comes first. */
static const LuPatch *
find_landmark (const LuTable *table, LuVec at)
{
  const LuPatch *best = NULL;
  double least = HUGE_VAL;

  LU_FOREACH (const LuPatch, patch, lu_ground_get (table)->patches)
    if (is_landmark (patch))
      {
        double distance = lu_vec_distance (at, find_nearest (patch, at))
                          + (patch->feature->kind == LU_FEATURE_HILL ? ROUGHLY * LU_YARD : 0);

        best = distance < least ? patch : best;
        least = MIN (least, distance);
      }
  return best;
}

static char *
tell_reference (const LuTable *table, LuVec at)
{
  double unit = lu_unit_get_size (table->unit);

  /* Translators: a place by its distances from the west and south edges of the map. */
  return g_strdup_printf (_ ("at %.0f, %.0f"), at.x / unit, at.y / unit);
}

char *
lu_words_of_place (const LuTable *table, LuVec at)
{
  static const char *const bearings[] = {
    N_ ("{distance} north of {place}"), N_ ("{distance} north-east of {place}"),
    N_ ("{distance} east of {place}"),  N_ ("{distance} south-east of {place}"),
    N_ ("{distance} south of {place}"), N_ ("{distance} south-west of {place}"),
    N_ ("{distance} west of {place}"),  N_ ("{distance} north-west of {place}")
  };
  const LuPatch *patch = find_landmark (table, at);
  double step = ROUGHLY * lu_unit_get_size (table->unit);
  g_autofree char *distance = NULL;
  const char *phrase;
  LuVec way;

  if (patch == NULL)
    return tell_reference (table, at);
  way = lu_vec_sub (at, find_nearest (patch, at));
  distance = lu_length_format (round (lu_vec_length (way) / step) * step, table->unit);
  if (lu_vec_length (way) >= step)
    phrase = _ (bearings[(lu_heading_from_vec (way) + 45 * LU_DEGREE / 2) / (45 * LU_DEGREE) % 8]);
  else if (lu_vec_length (way) == 0 && lu_feature_traits[patch->feature->kind].screen)
    phrase = _ ("in {place}");
  else
    phrase = patch->feature->kind == LU_FEATURE_HILL ? _ ("on {place}") : _ ("at {place}");
  return lu_text_fill (phrase, "distance", distance, "place", patch->feature->name, NULL);
}

char *
lu_words_of_strength (LuKind kind, int strength, gboolean rough)
{
  if (kind == LU_KIND_GUN)
    return g_strdup_printf (ngettext ("%d gun", "%d guns", strength), strength);
  if (kind == LU_KIND_CAVALRY)
    return g_strdup_printf (rough ? ngettext ("about %d cavalryman", "about %d cavalry", strength)
                                  : ngettext ("%d cavalryman", "%d cavalry", strength),
                            strength);
  return g_strdup_printf (rough ? ngettext ("about %d infantryman", "about %d infantry", strength)
                                : ngettext ("%d infantryman", "%d infantry", strength),
                          strength);
}

char *
lu_words_of_size (const LuBody *body)
{
  int units = body->tenths / LU_TENTHS;
  int battalions = body->tenths / BATTALION;

  if (body->kind == LU_KIND_GUN)
    return units > 0 ? g_strdup_printf (ngettext ("%d battery", "%d batteries", units), units)
                     : g_strdup (_ ("a section"));
  if (body->kind == LU_KIND_CAVALRY)
    return units > 0 ? g_strdup_printf (ngettext ("%d squadron", "%d squadrons", units), units)
                     : g_strdup (_ ("a patrol"));
  if (battalions > 0 && body->tenths % BATTALION == 0)
    return g_strdup_printf (ngettext ("%d battalion", "%d battalions", battalions), battalions);
  if (units > 0)
    return g_strdup_printf (ngettext ("%d company", "%d companies", units), units);
  return g_strdup (body->tenths > 0 ? _ ("a platoon") : _ ("a post"));
}

static void
add_timed (GPtrArray *parts, const char *phrase, int time)
{
  g_autofree char *text = lu_time_format (time);

  g_ptr_array_add (parts, lu_text_fill (phrase, "time", text, NULL));
}

char *
lu_words_of_state (const LuBook *book, const LuTable *table, const LuBody *body)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  if (body->dismounted)
    g_ptr_array_add (parts, g_strdup (_ ("dismounted")));
  if (body->held_until > table->exercise->now)
    add_timed (parts, _ ("held until {time}"), body->held_until);
  if (body->route != NULL)
    add_timed (parts, _ ("marching, due at {time}"), book->staff->get_arrival (table, body));
  if (body->target != NULL)
    g_ptr_array_add (parts,
                     g_strdup_printf (ngettext ("firing on %s, for %d minute so far",
                                                "firing on %s, for %d minutes so far", body->fired),
                                      body->target, body->fired));
  if (parts->len == 0)
    g_ptr_array_add (parts, g_strdup (_ ("halted")));
  if (body->shelled > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("shelled for %d minute",
                                                       "shelled for %d minutes", body->shelled),
                                             body->shelled));
  g_ptr_array_add (parts, NULL);
  return g_strjoinv ("; ", (char **) parts->pdata);
}

char *
lu_words_of_body (const LuBook *book, const LuTable *table, const LuBody *body)
{
  g_autofree char *strength = lu_words_of_strength (body->kind, body->strength, FALSE);
  g_autofree char *place = lu_words_of_place (table, lu_body_centre (body));
  g_autofree char *state = lu_words_of_state (book, table, body);

  return lu_text_fill (_ ("{name}: {strength}, {place}; {state}."), "name", body->name, "strength",
                       strength, "place", place, "state", state, NULL);
}

char *
lu_words_of_leaders (const LuBook *book, const LuTable *table, const LuBody *body)
{
  const char *handler = lu_exercise_get_handler (table->exercise, body);
  g_autoptr (GPtrArray) riders = g_ptr_array_new ();
  g_autofree char *list = NULL;

  if (handler == NULL)
    return NULL;
  LU_FOREACH (const LuLeader, leader, table->exercise->leaders)
    if (book->staff->get_escort (table->exercise, leader) == body)
      g_ptr_array_add (riders, (gpointer) leader->name);
  if (riders->len == 1 && riders->pdata[0] == handler)
    return g_strdup_printf (_ ("%s leads it in person."), handler);
  list = riders->len > 0 ? lu_text_join (riders) : NULL;
  return list != NULL ? g_strdup_printf (_ ("It is under %s. With it: %s."), handler, list)
                      : g_strdup_printf (_ ("It is under %s."), handler);
}

char *
lu_words_of_exposure (const LuBook *book, const LuTable *table, const LuBody *body)
{
  g_autoptr (GArray) known =
      book->staff->dup_knowledge (table->exercise, lu_side_other (body->side), NULL);
  const char *sentence = _ ("{side} has not seen it.");
  g_autofree char *time = NULL;

  LU_FOREACH (const LuContact, contact, known)
    if (contact->name == body->name && time == NULL)
      {
        sentence = contact->sight == LU_CONTACT_LIVE ? _ ("{side} can see it.")
                                                     : _ ("{side} last saw it at {time}.");
        time = lu_time_format (contact->time);
      }
  if (lu_exercise_is_withheld (table->exercise, body->name))
    sentence = _ ("It is withheld from {side}.");
  return lu_text_fill (sentence, "side", lu_table_get_side_name (table, lu_side_other (body->side)),
                       "time", time != NULL ? time : "", NULL);
}

char *
lu_words_of_contact (const LuTable *table, const LuContact *contact)
{
  g_autofree char *strength =
      lu_words_of_strength (contact->kind, contact->strength, !contact->friendly);
  g_autofree char *place = lu_words_of_place (table, lu_vec_from_point (contact->at));
  g_autofree char *time = lu_time_format (contact->time);

  return lu_text_fill (
      contact->sight == LU_CONTACT_LIVE ? _ ("{name}: {strength}, in sight {place}.")
                                        : _ ("{name}: {strength}, last seen at {time}, {place}."),
      "name", contact->name, "strength", strength, "place", place, "time", time, NULL);
}

/* A name may be singular or plural, so a body is the subject of no verb. */
static const char *
choose_sentence (const LuTiding *tiding)
{
  static const char *const sentences[][2] = {
    [LU_TIDING_SIGHTED] = { N_ ("{who} sights a trench {place}."),
                            N_ ("{who} sights {body}, {count}, {place}.") },
    [LU_TIDING_REPORTED] = { N_ ("{who} learns of a trench {place}."),
                             N_ ("{who} learns of {body}, {count}, {place}.") },
    [LU_TIDING_ARRIVED] = { N_ ("{side}’s {body}: arrived {place}.") },
    [LU_TIDING_MET] = { N_ ("{side}’s {body}: stopped by {other} {place}.") },
    [LU_TIDING_READY] = { N_ ("{side}’s {body}: free to march.") },
    [LU_TIDING_PREPARED] = { N_ ("{side}’s {body}: shelled long enough for it to count.") },
    [LU_TIDING_FIRED_ON] = { N_ ("{side}’s {body}: under fire {place}.") },
    [LU_TIDING_LOSS] = { NULL, N_ ("{side}’s {body}: {count} lost.") },
    [LU_TIDING_CARRIED] = { N_ ("{side}’s {body}: the enemy driven off."),
                            N_ ("{side}’s {body}: the enemy driven off, with the loss of "
                                "{count}.") },
    [LU_TIDING_REPULSED] = { N_ ("{side}’s {body}: beaten back."),
                             N_ ("{side}’s {body}: beaten back, with the loss of {count}.") },
    [LU_TIDING_HELD] = { N_ ("{side}’s {body}: ground held."),
                         N_ ("{side}’s {body}: ground held, with the loss of {count}.") },
    [LU_TIDING_DISLODGED] = { N_ ("{side}’s {body}: driven back."),
                              N_ ("{side}’s {body}: driven back, with the loss of {count}.") },
  };
  const char *const *pair = sentences[tiding->what];

  if (tiding->what == LU_TIDING_MET && tiding->other == NULL)
    return _ ("{side}’s {body}: stopped by the enemy {place}.");

  return _ (pair[pair[0] == NULL || (tiding->count > 0 && pair[1] != NULL)]);
}

char *
lu_words_of_tiding (const LuTable *table, const LuTiding *tiding)
{
  const char *side = lu_table_get_side_name (table, tiding->side);
  g_autofree char *place = lu_words_of_place (table, lu_vec_from_point (tiding->at));
  g_autofree char *count =
      tiding->what <= LU_TIDING_REPORTED || tiding->kind == LU_KIND_GUN
          ? lu_words_of_strength (tiding->kind, tiding->count, TRUE)
          : g_strdup_printf (ngettext ("%d man", "%d men", tiding->count), tiding->count);

  return lu_text_fill (choose_sentence (tiding), "who",
                       tiding->observer != NULL ? tiding->observer : side, "side", side, "body",
                       tiding->body != NULL ? tiding->body : _ ("the enemy"), "other",
                       tiding->other, "count", count, "place", place, NULL);
}

static char *
fill_message (const char *sentence, const LuTable *table, const LuMessage *message)
{
  g_autofree char *sent = lu_time_format (message->sent);

  return lu_text_fill (
      sentence, "from", message->from != NULL ? message->from : "", "to",
      message->to != NULL ? message->to : lu_table_get_side_name (table, message->side), "text",
      message->text != NULL ? lu_locale_translate_stock (message->text) : "", "sent", sent, NULL);
}

char *
lu_words_of_sending (const LuTable *table, const LuMessage *message)
{
  if (message->text == NULL)
    return fill_message (message->is_report ? _ ("{from} sends a report to {to}.")
                                            : _ ("{from} sends an order to {to}."),
                         table, message);
  return fill_message (message->is_report ? _ ("{from} sends a report to {to}: “{text}”")
                                          : _ ("{from} sends an order to {to}: “{text}”"),
                       table, message);
}

char *
lu_words_of_delivery (const LuTable *table, const LuMessage *message)
{
  const char *sentence = message->is_report
                             ? _ ("{to} receives the report that {from} sent at {sent}: “{text}”")
                             : _ ("{to} receives the order that {from} sent at {sent}: “{text}”");

  if (message->from == NULL)
    sentence = _ ("The umpire tells {to}: “{text}”");
  else if (message->state == LU_POST_LOST)
    sentence = _ ("The message that {from} sent to {to} at {sent} is lost.");
  else if (message->due == message->sent)
    sentence = message->is_report ? _ ("{from} reports to {to}: “{text}”")
                                  : _ ("{from} orders {to}: “{text}”");
  return fill_message (sentence, table, message);
}

char *
lu_words_of_finding (const LuBook *book, const LuTable *table, const LuFinding *finding)
{
  g_autoptr (GPtrArray) reasons = book->staff != NULL ? book->staff->explain_finding (finding)
                                                      : g_ptr_array_new_with_free_func (g_free);
  g_autofree char *place = lu_words_of_place (table, lu_vec_from_point (finding->at));

  g_ptr_array_insert (reasons, 0,
                      lu_text_fill (_ ("{side} attacks {object} {place}, with {subject}."), "side",
                                    lu_table_get_side_name (table, finding->side), "subject",
                                    finding->subject, "object", finding->object, "place", place,
                                    NULL));
  g_ptr_array_add (reasons, NULL);
  return g_strjoinv (" ", (char **) reasons->pdata);
}

char *
lu_words_of_time (const LuTable *table)
{
  g_autofree char *time = lu_time_format (table->exercise->now);

  if (table->result != LU_RESULT_NONE)
    return lu_account_of_result (table, table->result);
  return table->move > 0 ? g_strdup_printf (_ ("%s, move %d"), time, table->move)
                         : g_strdup (_ ("Preparing"));
}
