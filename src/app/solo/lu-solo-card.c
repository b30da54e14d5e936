#include "app/solo/lu-solo-card.h"

#include "app/help/lu-citations.h"
#include "opponent/lu-solo.h"
#include "paper/lu-field-plan.h"

struct _LuSoloCard
{
  GtkBox parent_instance;

  GtkWidget *step_box, *refusal_box;
  GtkLabel *caption, *instruction, *tape, *reason, *refusal;

  LuAdjutant *adjutant;
};

G_DEFINE_FINAL_TYPE (LuSoloCard, lu_solo_card, GTK_TYPE_BOX)

static void
show_text (GtkLabel *label, const char *text)
{
  lu_label_cite (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static char *
dup_tape (const LuTable *table, const LuDirective *step)
{
  gboolean fires = step->kind == LU_DIRECTIVE_FIRE;
  g_autofree char *first = lu_field_plan_tape (table, fires ? step->aim : step->points[0]);
  g_autofree char *second = lu_field_plan_tape (table, step->points[1]);

  /* Translators: tape readings from two corners, such as "A 40.0 B 75.5". */
  if (fires)
    return g_strdup_printf (_ ("The mark: %s"), first);
  if (step->n_points == 2)
    return g_strdup_printf (_ ("One end: %s\nThe other: %s"), first, second);
  return step->n_points == 1 ? g_strdup_printf (_ ("The place: %s"), first) : NULL;
}

/* A gun's shots may all have the same words, so they are numbered. */
static char *
dup_caption (LuSoloCard *self, const LuTable *table, const LuDirective *step)
{
  gboolean on_screen = lu_solo_is_on_screen (table);
  guint shot;

  if (step == NULL || step->kind != LU_DIRECTIVE_FIRE || lu_table_find (table, step->gun) == NULL)
    return g_strdup (on_screen ? _ ("The computer’s order") : _ ("Do this for the computer"));
  shot = lu_table_find (table, step->gun)->turn.shots
         + (step == lu_adjutant_get_step (self->adjutant));
  return g_strdup_printf (on_screen ? _ ("The computer’s order: shot %u")
                                    : _ ("Do this for the computer: shot %u"),
                          shot);
}

/* On the screen the last words stay while he thinks, so that the panel keeps still. Beside a floor
 * they would be taken for the next thing to do. */
static void
update_step (LuSoloCard *self, const LuTable *table)
{
  gboolean on_screen = lu_solo_is_on_screen (table);
  const LuDirective *step = on_screen || lu_adjutant_is_held (self->adjutant)
                                ? lu_adjutant_get_latest (self->adjutant)
                                : lu_adjutant_get_step (self->adjutant);
  const char *failure = lu_adjutant_get_failure (self->adjutant);
  g_autofree char *caption = dup_caption (self, table, step);
  g_autofree char *tape = step != NULL && !on_screen ? dup_tape (table, step) : NULL;

  show_text (self->caption, caption);
  show_text (self->instruction, step != NULL      ? step->instruction
                                : failure != NULL ? failure
                                                  : _ ("Thinking…"));
  show_text (self->tape, tape);
  show_text (self->reason, step != NULL ? step->reason : NULL);
}

static void
update (LuSoloCard *self)
{
  LuSession *session = lu_adjutant_get_session (self->adjutant);
  const char *refusal = lu_session_get_refusal (session);
  gboolean has_step = lu_adjutant_is_due (self->adjutant) && !lu_session_is_settling (session);

  if (has_step)
    update_step (self, lu_session_get_table (session));
  show_text (self->refusal, refusal);
  gtk_widget_set_visible (self->step_box, has_step);
  gtk_widget_set_visible (self->refusal_box, refusal != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), has_step || refusal != NULL);
}

void
lu_solo_card_set_adjutant (LuSoloCard *self, LuAdjutant *adjutant)
{
  self->adjutant = g_object_ref (adjutant);
  g_signal_connect_object (adjutant, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lu_adjutant_get_session (adjutant), "outlook-changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
lu_solo_card_finalize (GObject *object)
{
  g_clear_object (&LU_SOLO_CARD (object)->adjutant);
  G_OBJECT_CLASS (lu_solo_card_parent_class)->finalize (object);
}

static void
lu_solo_card_class_init (LuSoloCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_solo_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/little-umpire/ui/solo/solo-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LuSoloCard, step_box);
  gtk_widget_class_bind_template_child (widget_class, LuSoloCard, caption);
  gtk_widget_class_bind_template_child (widget_class, LuSoloCard, instruction);
  gtk_widget_class_bind_template_child (widget_class, LuSoloCard, tape);
  gtk_widget_class_bind_template_child (widget_class, LuSoloCard, reason);
  gtk_widget_class_bind_template_child (widget_class, LuSoloCard, refusal_box);
  gtk_widget_class_bind_template_child (widget_class, LuSoloCard, refusal);
}

static void
lu_solo_card_init (LuSoloCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
