#include "app/help/lu-article.h"

#include "app/help/lu-prose.h"

#include <adwaita.h>

#define BLOCK_GAP 12
#define ITEM_GAP 6

struct _LuArticle
{
  GtkBox parent_instance;

  const LuPassage *passage;
  const GRegex *sought; /* only while it is being made */
  GtkWidget *target;
};

G_DEFINE_FINAL_TYPE (LuArticle, lu_article, GTK_TYPE_BOX)

static void add_blocks (LuArticle *self, GtkWidget *box, const xmlNode *parent);

static GtkWidget *
styled (GtkWidget *widget, const char *style)
{
  gtk_widget_add_css_class (widget, style);
  return widget;
}

static GtkWidget *
make_column (int gap)
{
  return gtk_box_new (GTK_ORIENTATION_VERTICAL, gap);
}

static GtkWidget *
make_blocks (LuArticle *self, const xmlNode *parent, int gap)
{
  GtkWidget *box = make_column (gap);

  add_blocks (self, box, parent);
  return box;
}

static gboolean
on_link (GtkWidget *label, const char *uri)
{
  return gtk_widget_activate_action (label, "reader.show", "s", uri + strlen (LU_MANUAL_URI));
}

static GtkWidget *
make_paragraph (LuArticle *self, const xmlNode *node)
{
  g_autofree char *markup = lu_prose_of_block (node, self->sought);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link), NULL);
  return label;
}

static GtkWidget *
make_title (LuArticle *self, const xmlNode *node)
{
  const xmlNode *owner = node->parent;

  return styled (make_paragraph (self, node),
                 lu_node_is (owner, "page")                                            ? "title-1"
                 : lu_node_is (owner, "section") && lu_node_is (owner->parent, "page") ? "title-3"
                                                                                       : "heading");
}

static GtkWidget *
make_listing (LuArticle *self, const xmlNode *node)
{
  GtkWidget *label = styled (make_paragraph (self, node), "listing");

  gtk_label_set_selectable (GTK_LABEL (label), TRUE);
  return styled (label, "monospace");
}

static GtkWidget *
make_list (LuArticle *self, const xmlNode *node)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", ITEM_GAP, "column-spacing", 10, NULL);
  int row = 0;

  LU_FOREACH_ELEMENT (item, node)
    {
      g_autofree char *mark =
          lu_node_is (node, "steps") ? g_strdup_printf ("%d.", row + 1) : g_strdup ("•");
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", mark, "xalign", 1.0, "yalign", 0.0,
                                       "width-chars", 2, NULL);

      gtk_grid_attach (grid, styled (label, "mark"), 0, row, 1, 1);
      gtk_grid_attach (grid, make_blocks (self, item, ITEM_GAP), 1, row++, 1, 1);
    }
  return GTK_WIDGET (grid);
}

static GtkWidget *
make_terms (LuArticle *self, const xmlNode *node)
{
  return make_blocks (self, node, BLOCK_GAP);
}

static GtkWidget *
make_term (LuArticle *self, const xmlNode *node)
{
  return styled (make_blocks (self, node, ITEM_GAP / 2), "term");
}

static GtkWidget *
make_note (LuArticle *self, const xmlNode *node)
{
  return styled (make_blocks (self, node, ITEM_GAP), "aside");
}

static void
add_cells (LuArticle *self, GtkGrid *grid, const xmlNode *cells, int row)
{
  int column = 0;

  LU_FOREACH_ELEMENT (node, cells)
    {
      GtkWidget *cell = styled (make_blocks (self, node, ITEM_GAP), "cell");

      if (lu_node_is (cells->parent, "thead"))
        styled (cell, "heading");
      gtk_widget_set_hexpand (cell, xmlNextElementSibling ((xmlNode *) node) == NULL);
      gtk_grid_attach (grid, cell, column++, row, 1, 1);
    }
}

/* Returns the next row's number. */
static int /* NOLINTNEXTLINE(misc-no-recursion) */
add_rows (LuArticle *self, GtkGrid *grid, const xmlNode *parent, int row)
{
  LU_FOREACH_ELEMENT (node, parent)
    if (lu_node_is (node, "tr"))
      add_cells (self, grid, node, row++);
    else
      row = add_rows (self, grid, node, row);
  return row;
}

static GtkWidget *
make_table (LuArticle *self, const xmlNode *node)
{
  GtkWidget *grid = styled (gtk_grid_new (), "table");

  add_rows (self, GTK_GRID (grid), node, 0);
  return grid;
}

static GtkWidget *
make_picture (LuArticle *self, const xmlNode *node)
{
  g_autofree char *path = g_strconcat (LU_MANUAL_RESOURCES, lu_node_get (node, "src"), NULL);
  g_autofree char *words = lu_node_dup_words (node);
  GtkWidget *picture = styled (gtk_picture_new_for_resource (path), "figure");

  gtk_picture_set_alternative_text (GTK_PICTURE (picture), words);
  gtk_widget_set_overflow (picture, GTK_OVERFLOW_HIDDEN);
  return picture;
}

static GtkWidget *
make_link_row (const LuPassage *passage)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", passage->title, "subtitle", passage->summary, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", passage->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "reader.show");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  passage->title, -1);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  return row;
}

static GtkWidget *
make_links (LuArticle *self, const xmlNode *node)
{
  g_autoptr (GPtrArray) passages = lu_manual_list (lu_passage_of_node (node->parent));
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "visible", passages->len > 0, NULL);

  LU_FOREACH_PTR (const LuPassage, passage, passages)
    gtk_list_box_append (GTK_LIST_BOX (list), make_link_row (passage));
  return styled (list, "boxed-list");
}

static GtkWidget *
make_section (LuArticle *self, const xmlNode *node)
{
  gboolean is_inner = lu_node_is (node->parent, "section");
  GtkWidget *box = make_blocks (self, node, is_inner ? ITEM_GAP : BLOCK_GAP);

  if (node == self->passage->node)
    self->target = styled (box, "target");
  return styled (box, is_inner ? "subsection" : "chapter");
}

static const struct
{
  const char *element;
  GtkWidget *(*make) (LuArticle *self, const xmlNode *node);
} makers[] = {
  { "code", make_listing }, { "item", make_term },      { "links", make_links },
  { "list", make_list },    { "media", make_picture },  { "note", make_note },
  { "p", make_paragraph },  { "screen", make_listing }, { "section", make_section },
  { "steps", make_list },   { "table", make_table },    { "terms", make_terms },
  { "title", make_title },
};

static void
add_block (LuArticle *self, GtkWidget *box, const xmlNode *node)
{
  for (guint i = 0; i < G_N_ELEMENTS (makers); i++)
    if (lu_node_is (node, makers[i].element))
      {
        gtk_box_append (GTK_BOX (box), makers[i].make (self, node));
        return;
      }
  g_warning ("%s: <%s> has no layout", self->passage->page->id, node->name);
}

static void
add_blocks (LuArticle *self, GtkWidget *box, const xmlNode *parent)
{
  LU_FOREACH_ELEMENT (node, parent)
    if (!lu_node_is (node, "info"))
      add_block (self, box, node);
}

LuArticle *
lu_article_new (const LuPassage *passage, const GRegex *sought)
{
  LuArticle *self = g_object_new (LU_TYPE_ARTICLE, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "spacing", BLOCK_GAP, "valign", GTK_ALIGN_START, NULL);

  self->passage = passage;
  self->sought = sought;
  self->target = GTK_WIDGET (self);
  add_blocks (self, GTK_WIDGET (self), passage->page->node);
  self->sought = NULL;
  gtk_widget_set_focusable (self->target, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->target), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  passage->title, -1);
  return self;
}

GtkWidget *
lu_article_get_target (LuArticle *self)
{
  return self->target;
}

static void
lu_article_class_init (LuArticleClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "article");
}

static void
lu_article_init (LuArticle *self)
{
}
