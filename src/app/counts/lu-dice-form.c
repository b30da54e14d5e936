#include "app/counts/lu-dice-form.h"

#include "app/counts/lu-dice-line.h"
#include "app/counts/lu-party-list.h"
#include "app/counts/lu-tally-pad.h"
#include "app/help/lu-citations.h"
#include "battle/lu-account.h"
#include "battle/lu-preview.h"
#include "orders/lu-phrase.h"

/* The side that is picked first acts. */
typedef struct
{
  LuOrderType type;
  LuPhase phase; /* the first kind of each is offered when that phase opens */
  const char *verb, *label;
  const char *acts, *meets; /* the two sides' headings */
  const char *hint;
} Kind;

static const Kind kinds[] = {
  { LU_ORDER_MELEE, LU_PHASE_MELEE, "melee", N_ ("_Melee"), "{side}", "{side}",
    N_ ("Pick the bodies in the melee. Of each side’s, the first to be picked loses first.") },
  { LU_ORDER_VOLLEY, LU_PHASE_VOLLEYS, "volley", N_ ("_Volley"), N_ ("{side} fires"),
    N_ ("{side} is fired at"),
    N_ ("Pick who fires and then the target. Type a number if not all can fire.") },
  { LU_ORDER_MORALE, LU_PHASE_MOVE, "morale", N_ ("M_orale"), "{side}", "{side}",
    N_ ("Before a move, pick one body. After a volley, pick both sides.") },
  { LU_ORDER_BURST, LU_PHASE_ARTILLERY, "burst", N_ ("_Burst"), N_ ("{side} fires"),
    N_ ("{side}, under the circle"), N_ ("Pick the gun, and then count the men under the burst.") },
  { LU_ORDER_CANISTER, LU_PHASE_ARTILLERY, "canister", N_ ("_Canister"), N_ ("{side} fires"),
    N_ ("{side}, inside the V"), N_ ("Pick the gun, and then count the men inside the V.") },
  { LU_ORDER_ROUND_SHOT, LU_PHASE_ARTILLERY, "round-shot", N_ ("_Round Shot"), N_ ("{side} fires"),
    N_ ("{side}, touched by the stick"),
    N_ ("Pick the gun, and then count the men touched in the first section that touches any.") },
  { LU_ORDER_BATTER, LU_PHASE_ARTILLERY, "batter", N_ ("B_atter"), N_ ("{side} fires"),
    N_ ("{side} is fired at"),
    N_ ("Pick the gun, and then the enemy’s gun or the works that it is to destroy.") },
};

struct _LuDiceForm
{
  GtkBox parent_instance;

  GtkBox *kind_box;
  LuPartyList *red_list, *blue_list;
  GtkDropDown *works;
  GtkEntry *dice;
  GtkButton *book_button;
  GtkLabel *odds, *outcome, *faults;

  LuSession *session;
  GtkToggleButton *buttons[G_N_ELEMENTS (kinds)];
  const Kind *kind;
  int phase; /* that was last seen, or -1 */
  int actor; /* a side, or -1 */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LuDiceForm, lu_dice_form, GTK_TYPE_BOX)

static LuPartyList *
get_list (LuDiceForm *self, LuSide side)
{
  return side == LU_SIDE_RED ? self->red_list : self->blue_list;
}

static const char *
get_first (LuDiceForm *self, LuSide side)
{
  return lu_party_list_get_first (get_list (self, side));
}

static gboolean
is_gunfire (LuDiceForm *self)
{
  return self->kind->phase == LU_PHASE_ARTILLERY;
}

static void
show_list (LuDiceForm *self, LuSide side)
{
  gboolean acts = self->actor == (int) side;
  gboolean meets = self->actor >= 0 && !acts;
  gboolean wants_gun = is_gunfire (self) && (!meets || self->kind->type == LU_ORDER_BATTER);
  LuPartyTerms terms = { acts    ? _ (self->kind->acts)
                         : meets ? _ (self->kind->meets)
                                 : "{side}",
                         .men = !wants_gun, .guns = is_gunfire (self), .only_one = wants_gun,
                         .square = self->kind->type == LU_ORDER_MELEE };

  lu_party_list_show (get_list (self, side), lu_session_get_table (self->session), side, &terms);
}

static void
show_lists (LuDiceForm *self)
{
  if (self->actor >= 0)
    show_list (self, self->actor);
  if (self->actor >= 0 && get_first (self, self->actor) == NULL)
    {
      lu_party_list_clear (get_list (self, lu_side_other (self->actor)));
      self->actor = -1;
    }
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (self->actor < 0 && get_first (self, side) != NULL)
      self->actor = (int) side;
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    show_list (self, side);
}

/* The first in the list stands for none. */
static const char *
get_works (LuDiceForm *self)
{
  guint index = gtk_drop_down_get_selected (self->works);

  return index > 0 && index != GTK_INVALID_LIST_POSITION
             ? gtk_string_object_get_string (gtk_drop_down_get_selected_item (self->works))
             : NULL;
}

static void
list_works (LuDiceForm *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ _ ("No works"), NULL });

  LU_FOREACH (const LuFeature, feature, lu_session_get_table (self->session)->country->features)
    if (lu_feature_is_work (feature))
      gtk_string_list_append (names, feature->name);
  gtk_drop_down_set_model (self->works, G_LIST_MODEL (names));
}

static gboolean
phrase_target (LuDiceForm *self, GString *order, GError **error)
{
  LuSide enemy = lu_side_other (self->actor);
  const char *first = get_first (self, enemy);

  if (self->kind->type == LU_ORDER_BATTER && (first != NULL || get_works (self) != NULL))
    {
      lu_phrase_add_name (order, first != NULL ? first : get_works (self));
      return TRUE;
    }
  if (first == NULL)
    return self->kind->type == LU_ORDER_MORALE;
  if (self->kind->type != LU_ORDER_MELEE)
    lu_phrase_add_word (order, "against");
  return lu_party_list_phrase (get_list (self, enemy), order, error);
}

/* Without its dice. NULL with no @error if something is yet to be picked. */
static GString *
dup_order (LuDiceForm *self, GError **error)
{
  g_autoptr (GString) order = g_string_new (self->kind->verb);
  gboolean red_square = lu_party_list_is_in_square (self->red_list);
  gboolean blue_square = lu_party_list_is_in_square (self->blue_list);

  if (self->actor < 0 || !lu_party_list_phrase (get_list (self, self->actor), order, error)
      || !phrase_target (self, order, error))
    return NULL;
  if (red_square && blue_square)
    {
      lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("Only one side can stand in square."));
      return NULL;
    }
  if (red_square || blue_square)
    g_string_append_printf (order, " square %s",
                            lu_side_words[red_square ? LU_SIDE_RED : LU_SIDE_BLUE]);
  return g_steal_pointer (&order);
}

static void
say (GtkLabel *label, const char *text)
{
  lu_label_cite (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

/* Shows what the typed dice come to, and returns whether they settle it. */
static gboolean
try_dice (LuDiceForm *self, GString *order, GError **error)
{
  g_autoptr (LuPreview) thrown =
      lu_dice_line_phrase (order, gtk_editable_get_text (GTK_EDITABLE (self->dice)), error)
          ? lu_preview_new (lu_session_get_battle (self->session), order->str, 0, error)
          : NULL;
  gboolean settles = thrown != NULL && thrown->ruling->events->len > 0;

  if (thrown == NULL || thrown->diced)
    return thrown != NULL;
  if (!settles && thrown->ruling->next_die != NULL)
    {
      /* Translators: the die that is yet to be typed, such as "Die 2 of 3". */
      g_autofree char *next = g_strdup_printf (_ ("Still wanted: %s"), thrown->ruling->next_die);

      say (self->outcome, next);
    }
  else
    {
      say (self->outcome, settles ? thrown->account : NULL);
      say (self->faults, thrown->faults);
    }
  return settles;
}

static void
forecast (LuDiceForm *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) order = dup_order (self, &error);
  g_autoptr (LuPreview) unthrown =
      order != NULL ? lu_preview_new (lu_session_get_battle (self->session), order->str, 0, &error)
                    : NULL;
  gboolean wants_dice = unthrown != NULL && unthrown->diced;
  gboolean is_typed = gtk_entry_get_text_length (self->dice) > 0;
  gboolean is_ready = unthrown != NULL;

  say (self->odds, unthrown != NULL ? unthrown->account : _ (self->kind->hint));
  say (self->outcome, NULL);
  say (self->faults, unthrown != NULL ? unthrown->faults : NULL);
  if (is_ready && is_typed)
    is_ready = try_dice (self, order, &error);
  if (error != NULL)
    say (self->faults, error->message);

  gtk_entry_set_placeholder_text (self->dice, wants_dice         ? unthrown->ruling->next_die
                                              : unthrown != NULL ? _ ("No dice")
                                                                 : _ ("Dice"));
  gtk_button_set_label (self->book_button,
                        wants_dice && !is_typed ? _ ("Roll and Book") : _ ("Book"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->book_button), is_ready);
}

static void
update (LuDiceForm *self)
{
  if (self->session == NULL || self->updating)
    return;
  show_lists (self);
  gtk_widget_set_visible (GTK_WIDGET (self->works),
                          self->kind->type == LU_ORDER_BATTER
                              && g_list_model_get_n_items (gtk_drop_down_get_model (self->works))
                                     > 1);
  gtk_widget_set_sensitive (GTK_WIDGET (self->works),
                            self->actor >= 0
                                && get_first (self, lu_side_other (self->actor)) == NULL);
  forecast (self);
}

static void
on_picked (LuDiceForm *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->dice));
}

static void
on_book (LuDiceForm *self)
{
  g_autoptr (GString) order = self->session != NULL ? dup_order (self, NULL) : NULL;
  g_autofree char *account = NULL;

  if (order == NULL || !gtk_widget_get_sensitive (GTK_WIDGET (self->book_button)))
    return;
  lu_dice_line_phrase (order, gtk_editable_get_text (GTK_EDITABLE (self->dice)), NULL);

  /* The button is about to be greyed, and the dice would take the E that ends the phase. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!lu_session_give (self->session, order->str))
    return;
  lu_party_list_clear (self->red_list);
  lu_party_list_clear (self->blue_list);
  gtk_editable_set_text (GTK_EDITABLE (self->dice), "");
  update (self);
  account = lu_account_of_outcome (lu_session_get_battle (self->session),
                                   lu_session_get_outcome (self->session));
  say (self->outcome, account);
}

static void
on_kind_chosen (LuDiceForm *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->kind = g_object_get_data (G_OBJECT (button), "kind");
  update (self);
}

static void
follow_phase (LuDiceForm *self, LuPhase phase)
{
  if (self->phase == (int) phase)
    return;
  self->phase = (int) phase;
  for (guint i = G_N_ELEMENTS (kinds); i-- > 0;)
    if (kinds[i].phase == (phase < LU_PHASE_MELEE ? LU_PHASE_MOVE : phase))
      gtk_toggle_button_set_active (self->buttons[i], TRUE);
}

gboolean
lu_dice_form_is_wanted (const LuBattle *battle)
{
  return battle->book->explain_reckoning != NULL && lu_table_is_in_play (battle->table)
         && lu_tally_pad_is_wanted (battle->table);
}

void
lu_dice_form_show (LuDiceForm *self, LuSession *session)
{
  const LuBattle *battle = lu_session_get_battle (session);

  self->session = session;
  self->updating = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    gtk_widget_set_visible (GTK_WIDGET (self->buttons[i]),
                            lu_book_can_judge (battle->book, kinds[i].type));
  follow_phase (self, battle->table->phase);
  list_works (self);
  self->updating = FALSE;
  update (self);
}

/* Its widgets lose their contents as they go, which is no pick. */
static void
lu_dice_form_dispose (GObject *object)
{
  LU_DICE_FORM (object)->session = NULL;
  G_OBJECT_CLASS (lu_dice_form_parent_class)->dispose (object);
}

static void
lu_dice_form_class_init (LuDiceFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_PARTY_LIST);
  G_OBJECT_CLASS (klass)->dispose = lu_dice_form_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/counts/dice-form.ui");
  gtk_widget_class_bind_template_child (widget_class, LuDiceForm, kind_box);
  gtk_widget_class_bind_template_child (widget_class, LuDiceForm, red_list);
  gtk_widget_class_bind_template_child (widget_class, LuDiceForm, blue_list);
  gtk_widget_class_bind_template_child (widget_class, LuDiceForm, works);
  gtk_widget_class_bind_template_child (widget_class, LuDiceForm, dice);
  gtk_widget_class_bind_template_child (widget_class, LuDiceForm, book_button);
  gtk_widget_class_bind_template_child (widget_class, LuDiceForm, odds);
  gtk_widget_class_bind_template_child (widget_class, LuDiceForm, outcome);
  gtk_widget_class_bind_template_child (widget_class, LuDiceForm, faults);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_book);
}

static void
lu_dice_form_init (LuDiceForm *self)
{
  self->phase = self->actor = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      self->buttons[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (kinds[i].label),
                                       "use-underline", TRUE, "hexpand", TRUE, "focus-on-click",
                                       FALSE, "group", i > 0 ? self->buttons[0] : NULL, NULL);
      g_object_set_data (G_OBJECT (self->buttons[i]), "kind", (gpointer) &kinds[i]);
      g_signal_connect_swapped (self->buttons[i], "toggled", G_CALLBACK (on_kind_chosen), self);
      gtk_box_append (self->kind_box, GTK_WIDGET (self->buttons[i]));
    }
}
