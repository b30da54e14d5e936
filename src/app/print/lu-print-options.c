#include "app/print/lu-print-options.h"

#include "app/lu-spin.h"
#include "app/print/lu-printer.h"
#include "base/lu-text.h"
#include "battle/lu-knowledge.h"

struct _LuPrintOptions
{
  GtkBox parent_instance;

  GtkDropDown *piece, *arm, *part, *chapter, *cards, *cut, *paper, *orientation, *format,
      *viewpoint, *since;
  GtkSpinButton *angle;
  GtkCheckButton *blank;
  GtkWidget *correcting, *reset_button;
  GtkLabel *correction;
  GtkEditable *card_width, *short_edge, *long_edge;

  const LuChronicle *chronicle;
  GArray *viewpoints; /* LuViewpoint; empty on an open floor */
  LuPrintable printable;
  LuPrinter printer;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LuPrintOptions, lu_print_options, GTK_TYPE_BOX)

static guint changed_signal;

static int
get_choice (GtkDropDown *list)
{
  return (int) gtk_drop_down_get_selected (list);
}

/* What cannot be read is zero, to which the press answers with the widths that it allows. */
static double
get_card_width (LuPrintOptions *self)
{
  LuLength width = 0;

  return lu_length_parse (gtk_editable_get_text (self->card_width),
                          self->chronicle->battle->table->unit, &width, NULL)
             ? lu_inches (width)
             : 0;
}

LuRequest
lu_print_options_get_request (LuPrintOptions *self)
{
  GArray *features = self->chronicle->battle->table->country->features;

  return (LuRequest){
    .subject = self->printable.subject,
    .paper = self->printer.paper,
    .orientation = get_choice (self->orientation),
    .correction = self->printer.correction,
    .cut = { get_choice (self->cut), gtk_spin_button_get_value_as_int (self->angle) },
    .kind = get_choice (self->printable.subject == LU_SUBJECT_ZONE ? self->piece : self->arm) - 1,
    .feature = get_choice (self->part) > 0
                   ? g_array_index (features, LuFeature, get_choice (self->part) - 1).name
                   : NULL,
    .blank = gtk_check_button_get_active (self->blank),
    .chapter = get_choice (self->chapter),
    .cards = { get_choice (self->cards), get_card_width (self) },
    .pattern = self->printable.word,
    .viewpoint = self->viewpoints->len > 0
                     ? g_array_index (self->viewpoints, LuViewpoint, get_choice (self->viewpoint))
                     : LU_UMPIRE,
    .since = get_choice (self->since) - 1,
  };
}

LuFormat
lu_print_options_get_format (LuPrintOptions *self)
{
  int rest = get_choice (self->format);

  for (LuFormat format = 0; lu_format_words[format] != NULL; format++)
    if (lu_subject_has_format (self->printable.subject, format) && rest-- == 0)
      return format;
  return LU_FORMAT_PDF;
}

/* Each control is in a box with its label. */
static void
offer (gpointer control, gboolean offered)
{
  gtk_widget_set_visible (gtk_widget_get_parent (control), offered);
}

static double
get_ruler (LuPrintOptions *self)
{
  return lu_paper_get_ruler (self->printer.paper, self->chronicle->battle->table->unit);
}

static void
show_correction (LuPrintOptions *self)
{
  LuVec correction = self->printer.correction;
  gboolean corrected = correction.x != 1 || correction.y != 1;
  g_autofree char *ruler =
      lu_length_format (get_ruler (self), self->chronicle->battle->table->unit);
  g_autofree char *text =
      corrected
          ? g_strdup_printf (_ ("Overlays are drawn at %.1f%% by %.1f%% to suit your printer. If "
                                "the rulers are still not %s, enter what they measure."),
                             100 * correction.x, 100 * correction.y, ruler)
          : g_strdup_printf (
              _ ("If the rulers on a printed sheet are not %s, enter what they measure."), ruler);

  gtk_label_set_text (self->correction, text);
  gtk_widget_remove_css_class (GTK_WIDGET (self->correction), "error");
  gtk_widget_set_sensitive (self->reset_button, corrected);
}

static void
on_changed (LuPrintOptions *self)
{
  gboolean overlay = self->printable.subject <= LU_SUBJECT_REGION;
  gboolean cards = self->printable.subject == LU_SUBJECT_MARKS;
  gboolean has_rooms;

  if (self->updating)
    return;
  if (self->printer.paper != &lu_papers[get_choice (self->paper)])
    {
      self->printer.paper = &lu_papers[get_choice (self->paper)];
      lu_printer_remember (&self->printer);
    }
  has_rooms = self->viewpoints->len > 0;
  offer (self->viewpoint, has_rooms);
  offer (self->since, self->printable.subject == LU_SUBJECT_SLIP);
  offer (self->piece, self->printable.subject == LU_SUBJECT_ZONE);
  offer (self->arm, self->printable.subject == LU_SUBJECT_MOVES);
  offer (self->part, self->printable.subject == LU_SUBJECT_REGION);
  offer (self->chapter, self->printable.subject == LU_SUBJECT_CHAPTER);
  offer (self->cards, cards);
  offer (self->card_width, cards);
  offer (self->cut, self->printable.can_be_cut);
  offer (self->angle, self->printable.can_be_cut && get_choice (self->cut) == LU_CUT_FAN);
  offer (self->orientation, (self->printable.subject != LU_SUBJECT_PLAN || has_rooms) && !cards);
  offer (self->format, !overlay && !cards);
  gtk_widget_set_visible (GTK_WIDGET (self->blank),
                          self->printable.subject == LU_SUBJECT_SCORE && !has_rooms);
  gtk_widget_set_visible (self->correcting, overlay);
  show_correction (self);
  g_signal_emit (self, changed_signal, 0);
}

/* One that is left empty was right. */
static gboolean
read_reading (LuPrintOptions *self, GtkEditable *entry, double *inches, GError **error)
{
  LuLength length = lu_length_from_inches (get_ruler (self));

  if (gtk_editable_get_text (entry)[0] != '\0'
      && !lu_length_parse (gtk_editable_get_text (entry), self->chronicle->battle->table->unit,
                           &length, error))
    return FALSE;
  *inches = gtk_editable_get_text (entry)[0] != '\0' ? lu_inches (length) : get_ruler (self);
  return TRUE;
}

static void
keep_correction (LuPrintOptions *self)
{
  gtk_editable_set_text (self->short_edge, "");
  gtk_editable_set_text (self->long_edge, "");
  lu_printer_remember (&self->printer);
  on_changed (self);
}

static void
on_correct (LuPrintOptions *self)
{
  g_autoptr (GError) error = NULL;
  LuVec measured = { 0, 0 };

  if (read_reading (self, self->short_edge, &measured.x, &error)
      && read_reading (self, self->long_edge, &measured.y, &error)
      && lu_correction_amend (&self->printer.correction, get_ruler (self), measured, &error))
    {
      keep_correction (self);
      return;
    }
  gtk_label_set_text (self->correction, error->message);
  gtk_widget_add_css_class (GTK_WIDGET (self->correction), "error");
}

static void
on_reset (LuPrintOptions *self)
{
  self->printer.correction = (LuVec){ 1, 1 };
  keep_correction (self);
}

static GtkStringList *
clear_list (GtkDropDown *list)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (NULL);

  gtk_drop_down_set_model (list, G_LIST_MODEL (model));
  return model;
}

void
lu_print_options_set_printable (LuPrintOptions *self, const LuPrintable *printable)
{
  const char *const names[] = { _ ("PDF"), _ ("Web Page (HTML)"), _ ("Spreadsheet (CSV)"),
                                _ ("Picture (PNG)"), _ ("Drawing (SVG)") };
  GtkStringList *formats = clear_list (self->format);

  self->updating = TRUE;
  self->printable = *printable;
  for (LuFormat format = 0; lu_format_words[format] != NULL; format++)
    if (lu_subject_has_format (printable->subject, format))
      gtk_string_list_append (formats, names[format]);
  gtk_drop_down_set_selected (self->cut, printable->is_wide ? LU_CUT_STRIP : LU_CUT_WHOLE);
  self->updating = FALSE;
  on_changed (self);
}

/* A long name must not widen the column. */
static void
append_short (GtkStringList *list, const char *text)
{
  gtk_string_list_take (list, lu_text_shorten (text, 24));
}

static void
list_rooms (LuPrintOptions *self, const LuBattle *battle, LuViewpoint first)
{
  GtkStringList *names = clear_list (self->viewpoint);
  GtkStringList *moves = clear_list (self->since);
  guint chosen = 0;

  self->viewpoints = battle->book->staff != NULL ? g_array_append_vals (
                         lu_table_list_viewpoints (battle->table, battle->book), &LU_UMPIRE, 1)
                                                 : lu_array_new (LuViewpoint);
  LU_FOREACH (const LuViewpoint, viewpoint, self->viewpoints)
    {
      g_autofree char *label = lu_viewpoint_dup_label (*viewpoint, battle->table, battle->book);

      if (viewpoint->partial == first.partial && viewpoint->side == first.side
          && viewpoint->leader == first.leader)
        chosen = g_list_model_get_n_items (G_LIST_MODEL (names));
      append_short (names, label);
    }
  gtk_drop_down_set_selected (self->viewpoint, chosen);
  gtk_string_list_append (moves, _ ("Only the Latest"));
  gtk_string_list_append (moves, _ ("The Commencement"));
  for (int move = 1; self->viewpoints->len > 0 && move <= battle->table->move; move++)
    gtk_string_list_take (moves, g_strdup_printf (_ ("Move %d"), move));
}

void
lu_print_options_set_chronicle (LuPrintOptions *self,
                                const LuChronicle *chronicle,
                                const LuRequest *first)
{
  GtkStringList *parts = clear_list (self->part);
  GtkStringList *chapters = clear_list (self->chapter);
  g_autofree char *width = lu_length_format (LU_CARD_WIDTH, chronicle->battle->table->unit);

  self->chronicle = chronicle;
  gtk_editable_set_text (self->card_width, width);
  gtk_string_list_append (parts, _ ("As It Is on Screen"));
  LU_FOREACH (const LuFeature, feature, chronicle->battle->table->country->features)
    append_short (parts, feature->name);
  LU_FOREACH_PTR (const LuChapter, each, chronicle->chapters)
    {
      g_autofree char *title = lu_chapter_dup_title (each);

      append_short (chapters, title);
    }
  gtk_drop_down_set_selected (self->chapter, first->chapter);
  list_rooms (self, chronicle->battle, first->viewpoint);
}

static void
lu_print_options_finalize (GObject *object)
{
  g_clear_pointer (&LU_PRINT_OPTIONS (object)->viewpoints, g_array_unref);
  G_OBJECT_CLASS (lu_print_options_parent_class)->finalize (object);
}

static void
lu_print_options_class_init (LuPrintOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_print_options_finalize;
  changed_signal = g_signal_new ("changed", LU_TYPE_PRINT_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/print/print-options.ui");
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, viewpoint);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, since);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, piece);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, arm);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, part);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, chapter);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, cards);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, card_width);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, cut);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, paper);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, orientation);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, format);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, angle);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, blank);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, correcting);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, reset_button);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, correction);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, short_edge);
  gtk_widget_class_bind_template_child (widget_class, LuPrintOptions, long_edge);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_correct);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

/* It says nothing until it has been given its subject. */
static void
lu_print_options_init (LuPrintOptions *self)
{
  GtkStringList *papers;

  self->updating = TRUE;
  self->printer = lu_printer_recall ();
  gtk_widget_init_template (GTK_WIDGET (self));
  lu_spin_button_follow_typing (self->angle);
  papers = clear_list (self->paper);
  for (const LuPaper *paper = lu_papers; paper->name != NULL; paper++)
    gtk_string_list_append (papers, _ (paper->label));
  gtk_drop_down_set_selected (self->paper, self->printer.paper - lu_papers);
}
