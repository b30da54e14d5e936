#include "app/staff/lu-ruling-window.h"

#include "app/help/lu-citations.h"
#include "app/lu-spin.h"
#include "app/staff/lu-staff-widgets.h"
#include "battle/lu-preview.h"
#include "orders/lu-phrase.h"

/* One term's control. */
typedef struct
{
  const LuNumberSpec *spec;
  GtkWidget *label, *control;
  gboolean changed; /* by the umpire */
} Term;

struct _LuRulingWindow
{
  AdwWindow parent_instance;

  GtkToggleButton *bayonet;
  GtkFlowBox *red_bodies, *blue_bodies;
  GtkLabel *red_role, *blue_role, *reasons, *faults;
  GtkGrid *terms, *outcome;
  GtkWidget *rule_button;

  LuSession *session;
  GArray *rows; /* Term */
  LuSide side;  /* that attacks */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LuRulingWindow, lu_ruling_window, ADW_TYPE_WINDOW)

static GtkFlowBox *
get_bodies (LuRulingWindow *self, LuSide side)
{
  return side == LU_SIDE_RED ? self->red_bodies : self->blue_bodies;
}

static gboolean
add_ticked (LuRulingWindow *self, GString *order, LuSide side)
{
  gsize before = order->len;

  for (GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (get_bodies (self, side)));
       item != NULL; item = gtk_widget_get_next_sibling (item))
    {
      GtkWidget *check = gtk_flow_box_child_get_child (GTK_FLOW_BOX_CHILD (item));

      if (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
        lu_phrase_add_name (order, g_object_get_data (G_OBJECT (check), "name"));
    }
  return order->len > before;
}

static void
add_setting (GString *order, const Term *term)
{
  if (term->spec->choices != NULL)
    g_string_append_printf (
        order, " %s %s", term->spec->name,
        term->spec->choices[gtk_drop_down_get_selected (GTK_DROP_DOWN (term->control))].word);
  else
    g_string_append_printf (order, " %s %d", term->spec->name,
                            gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (term->control)));
}

/* NULL unless each side has a body in it. */
static char *
dup_order (LuRulingWindow *self)
{
  g_autoptr (GString) order =
      g_string_new (gtk_toggle_button_get_active (self->bayonet) ? "bayonet" : "assault");
  const char *keyword = " set";

  if (!add_ticked (self, order, self->side)
      || !add_ticked (self, g_string_append (order, " against"), lu_side_other (self->side)))
    return NULL;
  LU_FOREACH (const Term, term, self->rows)
    if (term->changed)
      {
        add_setting (g_string_append (order, keyword), term);
        keyword = "";
      }
  return g_strdup (order->str);
}

static void
show_terms (LuRulingWindow *self, const LuFinding *finding)
{
  self->updating = TRUE;
  LU_FOREACH (const Term, term, self->rows)
    {
      gtk_widget_set_css_classes (term->label,
                                  (const char *[]){ term->changed ? "bold" : NULL, NULL });
      if (!term->changed && term->spec->choices != NULL)
        gtk_drop_down_set_selected (GTK_DROP_DOWN (term->control),
                                    lu_finding_get (finding, term->spec));
      else if (!term->changed)
        gtk_spin_button_set_value (GTK_SPIN_BUTTON (term->control),
                                   lu_finding_get (finding, term->spec));
    }
  self->updating = FALSE;
}

/* Its faults, or else its reminder; or NULL. */
static char *
dup_doubts (const LuBook *book, const LuRuling *ruling)
{
  return ruling->faults->len == 0 && ruling->notes->len > 0 ? g_strdup (ruling->notes->pdata[0])
                                                            : lu_account_of_faults (book, ruling);
}

static void
update (LuRulingWindow *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  g_autofree char *order = dup_order (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (LuRuling) ruling =
      order != NULL ? lu_battle_preview (battle, battle->table, order, &error) : NULL;
  const LuEvent *event = ruling != NULL ? lu_events_find (ruling->events, LU_EVENT_FINDING) : NULL;
  g_autoptr (GPtrArray) reasons =
      event != NULL ? battle->book->staff->explain_finding (&event->finding) : g_ptr_array_new ();
  g_autofree char *faults = ruling != NULL ? dup_doubts (battle->book, ruling) : NULL;
  g_autofree char *text = NULL;

  g_ptr_array_add (reasons, NULL);
  text = g_strjoinv (" ", (char **) reasons->pdata);
  lu_label_cite (self->reasons, event != NULL   ? text
                                : error != NULL ? error->message
                                                : _ ("Tick at least one body of each side."));
  lu_label_cite (self->faults, faults);
  gtk_widget_set_visible (GTK_WIDGET (self->faults), faults != NULL);
  gtk_widget_set_sensitive (self->rule_button, event != NULL);
  if (event != NULL)
    show_terms (self, &event->finding);
}

static void
on_changed (GtkWidget *control, GParamSpec *property, LuRulingWindow *self)
{
  if (self->updating)
    return;
  LU_FOREACH (Term, term, self->rows)
    term->changed |= term->control == control;
  update (self);
}

static GtkWidget *
make_control (LuRulingWindow *self, const LuNumberSpec *spec)
{
  GtkStringList *labels = spec->choices != NULL ? gtk_string_list_new (NULL) : NULL;
  GtkWidget *control;

  for (const LuChoice *choice = spec->choices; choice != NULL && choice->word != NULL; choice++)
    gtk_string_list_append (labels, _ (choice->label));
  control = labels != NULL ? gtk_drop_down_new (G_LIST_MODEL (labels), NULL)
                           : gtk_spin_button_new_with_range (spec->least, spec->most, 1);
  if (labels == NULL)
    {
      lu_spin_button_follow_typing (GTK_SPIN_BUTTON (control));
      gtk_editable_set_width_chars (GTK_EDITABLE (control), 5);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (spec->label), -1);
  g_signal_connect_object (control, labels != NULL ? "notify::selected" : "notify::value",
                           G_CALLBACK (on_changed), self, 0);
  return control;
}

static void
clear_grid (GtkGrid *grid)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (grid)) != NULL)
    gtk_grid_remove (grid, gtk_widget_get_first_child (GTK_WIDGET (grid)));
}

/* Whatever the umpire had changed goes back to what the map gives. */
static void
lay_out (LuRulingWindow *self)
{
  const LuNumberSpec *specs =
      gtk_toggle_button_get_active (self->bayonet) ? lu_bayonet_terms : lu_assault_terms;
  int count = 0;

  self->updating = TRUE;
  g_array_set_size (self->rows, 0);
  clear_grid (self->terms);
  clear_grid (self->outcome);
  while (specs[count].name != NULL)
    count++;
  for (int i = 0; i < count; i++)
    {
      GtkGrid *grid = i < count - LU_N_OUTCOME_TERMS ? self->terms : self->outcome;
      Term term = { &specs[i],
                    g_object_new (GTK_TYPE_LABEL, "label", _ (specs[i].label), "xalign", 0.0,
                                  "hexpand", TRUE, "tooltip-text", specs[i].clause, NULL),
                    make_control (self, &specs[i]) };

      gtk_grid_attach (grid, term.label, 0, i, 1, 1);
      gtk_grid_attach (grid, term.control, 1, i, 1, 1);
      g_array_append_val (self->rows, term);
    }
  self->updating = FALSE;
  update (self);
}

static void
set_attacker (LuRulingWindow *self, LuSide attacker)
{
  GtkLabel *roles[] = { self->red_role, self->blue_role };

  self->side = attacker;
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_autofree char *role =
          g_strdup_printf (side == attacker ? _ ("%s attacks with") : _ ("%s defends with"),
                           lu_table_get_side_name (lu_session_get_table (self->session), side));

      gtk_label_set_text (roles[side], role);
    }
  lay_out (self);
}

static void
on_swap (LuRulingWindow *self)
{
  set_attacker (self, lu_side_other (self->side));
}

static void
on_rule (LuRulingWindow *self)
{
  g_autofree char *order = dup_order (self);

  if (order != NULL && lu_session_give (self->session, order))
    gtk_window_close (GTK_WINDOW (self));
}

static gboolean
is_near (LuRulingWindow *self, const LuBody *body, const LuBody *other)
{
  const LuBattle *battle = lu_session_get_battle (self->session);

  return other != NULL && battle->book->staff->is_at_grips (battle->table, body, other);
}

/* Guns that are near and troops that are held are offered, but take no part unless he says so. */
static void
list_bodies (LuRulingWindow *self, const char *const *attackers, const LuBody *defender)
{
  const LuExercise *exercise = lu_session_get_table (self->session)->exercise;

  LU_FOREACH (const LuBody, body, exercise->bodies)
    {
      gboolean named = body == defender || g_strv_contains (attackers, body->name);
      gboolean near = is_near (self, body, defender);
      gboolean joins = body->side == defender->side
                           ? is_near (self, body, lu_exercise_find_body (exercise, attackers[0]))
                           : near && body->kind != LU_KIND_GUN && body->held_until <= exercise->now;
      GtkWidget *check;

      if (!named && !near && !joins)
        continue;
      check =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "label", body->name, "active", named || joins, NULL);
      g_object_set_data (G_OBJECT (check), "name", (gpointer) body->name);
      g_signal_connect_swapped (check, "toggled", G_CALLBACK (update), self);
      gtk_flow_box_append (get_bodies (self, body->side), check);
      gtk_widget_set_focusable (gtk_widget_get_parent (check), FALSE);
    }
}

void
lu_ruling_window_present (GtkWindow *parent,
                          LuSession *session,
                          const char *const *attackers,
                          const char *defender)
{
  const LuBody *body = lu_exercise_find_body (lu_session_get_table (session)->exercise, defender);
  LuRulingWindow *self;

  g_return_if_fail (body != NULL && attackers[0] != NULL);

  self = g_object_new (LU_TYPE_RULING_WINDOW, "transient-for", parent, NULL);
  self->session = g_object_ref (session);
  list_bodies (self, attackers, body);
  set_attacker (self, lu_side_other (body->side));
  gtk_widget_grab_focus (self->rule_button);
  gtk_window_present (GTK_WINDOW (self));
}

static void
lu_ruling_window_dispose (GObject *object)
{
  LU_RULING_WINDOW (object)->updating = TRUE;
  G_OBJECT_CLASS (lu_ruling_window_parent_class)->dispose (object);
}

static void
lu_ruling_window_finalize (GObject *object)
{
  g_array_unref (LU_RULING_WINDOW (object)->rows);
  g_clear_object (&LU_RULING_WINDOW (object)->session);
  G_OBJECT_CLASS (lu_ruling_window_parent_class)->finalize (object);
}

static void
lu_ruling_window_class_init (LuRulingWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lu_ruling_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = lu_ruling_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/staff/ruling-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuRulingWindow, bayonet);
  gtk_widget_class_bind_template_child (widget_class, LuRulingWindow, red_bodies);
  gtk_widget_class_bind_template_child (widget_class, LuRulingWindow, blue_bodies);
  gtk_widget_class_bind_template_child (widget_class, LuRulingWindow, red_role);
  gtk_widget_class_bind_template_child (widget_class, LuRulingWindow, blue_role);
  gtk_widget_class_bind_template_child (widget_class, LuRulingWindow, reasons);
  gtk_widget_class_bind_template_child (widget_class, LuRulingWindow, faults);
  gtk_widget_class_bind_template_child (widget_class, LuRulingWindow, terms);
  gtk_widget_class_bind_template_child (widget_class, LuRulingWindow, outcome);
  gtk_widget_class_bind_template_child (widget_class, LuRulingWindow, rule_button);
  gtk_widget_class_bind_template_callback (widget_class, lay_out);
  gtk_widget_class_bind_template_callback (widget_class, on_swap);
  gtk_widget_class_bind_template_callback (widget_class, on_rule);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
lu_ruling_window_init (LuRulingWindow *self)
{
  self->rows = lu_array_new (Term);
  gtk_widget_init_template (GTK_WIDGET (self));
}
