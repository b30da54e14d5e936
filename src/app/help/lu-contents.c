#include "app/help/lu-contents.h"

#include "app/help/lu-prose.h"

#define MOST_FOUND 40

struct _LuContents
{
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkListBox *list;
  GtkAdjustment *scroll;

  char *listed_for;         /* the words that the rows answer */
  GPtrArray *passages;      /* one for each row */
  const LuPassage *reading; /* or NULL */
};

G_DEFINE_FINAL_TYPE (LuContents, lu_contents, GTK_TYPE_BOX)

static GtkWidget *
make_label (const char *text, const GRegex *sought, const char *style)
{
  g_autofree char *markup = lu_prose_of_text (text, sought);

  return g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, "xalign", 0.0, "wrap",
                       TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static void
add_row (LuContents *self, const LuPassage *passage, GtkWidget *child)
{
  GtkListBoxRow *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  passage->title, -1);
  g_ptr_array_add (self->passages, (gpointer) passage);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
}

/* The first page of each group has the group's title over it. */
static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  LuContents *self = data;
  int index = gtk_list_box_row_get_index (row);
  const LuPassage *page = self->passages->pdata[index];
  const LuPassage *last = index > 0 ? self->passages->pdata[index - 1] : NULL;

  if (self->listed_for[0] == '\0' && gtk_list_box_row_get_header (row) == NULL
      && (last == NULL || !g_str_equal (last->guide, page->guide)))
    gtk_list_box_row_set_header (row,
                                 make_label (lu_manual_find (page->guide)->title, NULL, "group"));
}

static void
list_pages (LuContents *self, const xmlNode *guide) /* NOLINT(misc-no-recursion) */
{
  g_autoptr (GPtrArray) pages = lu_manual_list (lu_passage_of_node (guide));

  LU_FOREACH_PTR (const LuPassage, page, pages)
    add_row (self, page, make_label (page->title, NULL, NULL));
  LU_FOREACH_ELEMENT (child, guide)
    if (lu_node_is (child, "section"))
      list_pages (self, child);
}

static GtkWidget *
make_finding (const LuPassage *passage, const GRegex *sought)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  g_autofree char *excerpt = lu_passage_dup_excerpt (passage, sought);

  if (passage != passage->page)
    gtk_box_append (box, make_label (passage->page->title, NULL, "source"));
  gtk_box_append (box, make_label (passage->title, sought, "heading"));
  if (excerpt[0] != '\0')
    gtk_box_append (box, make_label (excerpt, sought, "caption"));
  return GTK_WIDGET (box);
}

static void
list_findings (LuContents *self, const GRegex *sought)
{
  g_autoptr (GPtrArray) found = lu_manual_search (self->listed_for);

  for (guint i = 0; i < MIN (found->len, MOST_FOUND); i++)
    add_row (self, found->pdata[i], make_finding (found->pdata[i], sought));
}

static void
select_reading (LuContents *self)
{
  guint index = 0;

  if (self->reading != NULL
      && (g_ptr_array_find (self->passages, self->reading, &index)
          || g_ptr_array_find (self->passages, self->reading->page, &index)))
    gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, (int) index));
  else
    gtk_list_box_unselect_all (self->list);
}

static void
update (LuContents *self)
{
  g_autofree char *words = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  g_autoptr (GRegex) sought = lu_manual_dup_pattern (words);

  if (g_strcmp0 (words, self->listed_for) == 0)
    return;
  for (int i = (int) self->passages->len - 1; i >= 0; i--)
    gtk_list_box_remove (self->list, GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, i)));
  g_ptr_array_set_size (self->passages, 0);
  g_free (self->listed_for);
  self->listed_for = g_steal_pointer (&words);
  if (sought != NULL)
    list_findings (self, sought);
  else if (self->listed_for[0] == '\0')
    list_pages (self, lu_manual_find (LU_MANUAL_INDEX)->node);
  gtk_adjustment_set_value (self->scroll, 0);
  select_reading (self);
}

static void
show (LuContents *self, guint index)
{
  if (index < self->passages->len)
    gtk_widget_activate_action (GTK_WIDGET (self), "reader.show", "s",
                                ((const LuPassage *) self->passages->pdata[index])->id);
}

static void
on_row_activated (LuContents *self, GtkListBoxRow *row)
{
  show (self, gtk_list_box_row_get_index (row));
}

/* The entry may not yet have told of its last letters. */
static void
on_entry_activated (LuContents *self)
{
  update (self);
  show (self, 0);
}

static void
on_first (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuContents *self = LU_CONTENTS (widget);
  GtkListBoxRow *row;

  update (self);
  row = gtk_list_box_get_row_at_index (self->list, 0);
  gtk_list_box_select_row (self->list, row);
  if (row != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
on_stop_search (LuContents *self)
{
  if (!lu_contents_end_search (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "window.close", NULL);
}

void
lu_contents_mark (LuContents *self, const LuPassage *passage)
{
  self->reading = passage;
  select_reading (self);
}

void
lu_contents_reveal (LuContents *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (self->scroll, (double) (bounds.origin.y - bounds.size.height),
                               (double) (bounds.origin.y + 2 * bounds.size.height));
}

void
lu_contents_begin_search (LuContents *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}

gboolean
lu_contents_end_search (LuContents *self)
{
  gboolean was_searching = gtk_editable_get_text (self->entry)[0] != '\0';

  gtk_editable_set_text (self->entry, "");
  update (self);
  return was_searching;
}

GRegex *
lu_contents_dup_pattern (LuContents *self)
{
  return lu_manual_dup_pattern (self->listed_for);
}

static void
lu_contents_finalize (GObject *object)
{
  LuContents *self = LU_CONTENTS (object);

  g_free (self->listed_for);
  g_ptr_array_unref (self->passages);
  G_OBJECT_CLASS (lu_contents_parent_class)->finalize (object);
}

static void
lu_contents_class_init (LuContentsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_contents_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/little-umpire/ui/help/contents.ui");
  gtk_widget_class_bind_template_child (widget_class, LuContents, entry);
  gtk_widget_class_bind_template_child (widget_class, LuContents, list);
  gtk_widget_class_bind_template_child (widget_class, LuContents, scroll);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
  gtk_widget_class_install_action (widget_class, "contents.first", NULL, on_first);
}

static void
lu_contents_init (LuContents *self)
{
  self->passages = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->list, update_header, self, NULL);
  update (self);
}
