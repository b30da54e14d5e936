/* What the country tool says under the field, and the orders that its fields give. */
#include "app/country/lu-country-tool-private.h"

#include "base/lu-text.h"
#include "measure/lu-ground.h"
#include "orders/lu-phrase.h"

#define MAX_NAME_CHARACTERS 24

static void
fill_kind (LuCountryForm *form, const LuSketch *sketch)
{
  const LuFeatureTraits *traits = &lu_feature_traits[sketch->kind];

  form->name = sketch->name;
  if (traits->width > 0)
    form->sizes[LU_BLANK_WIDTH] = lu_inches (sketch->width);
  if (traits->height > 0)
    form->sizes[LU_BLANK_HEIGHT] = lu_inches (sketch->height);
}

static void
fill_selected (LuCountryForm *form, const LuSketch *sketch)
{
  LuFrame frame = lu_sketch_get_frame (sketch);

  fill_kind (form, sketch);
  if (lu_sketch_get_form (sketch) == LU_FORM_LINE)
    form->sizes[LU_BLANK_LENGTH] = lu_sketch_get_length (sketch);
  else if (lu_sketch_get_form (sketch) == LU_FORM_AREA)
    {
      form->sizes[LU_BLANK_BREADTH] = frame.size.x;
      form->sizes[LU_BLANK_DEPTH] = frame.size.y;
    }
  else
    {
      form->sizes[LU_BLANK_X] = frame.centre.x;
      form->sizes[LU_BLANK_Y] = frame.centre.y;
    }
  form->can_reshape = lu_sketch_get_form (sketch) != LU_FORM_SPOT;
  form->can_stack = sketch->kind == LU_FEATURE_HILL;
  form->can_delete = TRUE;
}

static void
fill_pen (LuCountryForm *form, const LuPen *pen, const LuCountry *country)
{
  fill_kind (form, pen->sketch);
  form->kind = (int) pen->sketch->kind;
  form->placeholder = lu_country_get_free_name (country, pen->sketch->kind);
  form->can_trace = lu_sketch_get_form (pen->sketch) != LU_FORM_SPOT && !lu_pen_has_corners (pen);
  form->freehand = pen->freehand;
  form->can_finish = pen->sketch->points->len > 1;
  form->can_delete = lu_pen_has_corners (pen);
}

const LuFeature *
lu_country_tool_find_works (LuCountryTool *self)
{
  const LuBattle *battle = lu_tool_get_battle (LU_TOOL (self));
  const LuFeature *feature = self->selected != NULL
                                 ? lu_country_find (battle->table->country, self->selected->name)
                                 : NULL;

  return feature != NULL && lu_feature_is_work (feature)
                 && lu_book_can_judge (battle->book, LU_ORDER_WORKS)
             ? feature
             : NULL;
}

static void
show_form (LuCountryTool *self)
{
  const LuTable *table = lu_tool_get_table (self);
  const LuFeature *works = lu_country_tool_find_works (self);
  LuCountryForm form = { -1, .unit = table->unit, .by_corners = self->by_corners,
                         .can_fortify = works != NULL, .heavy = works != NULL && works->heavy };

  for (LuCountryBlank blank = 0; blank < LU_N_BLANKS; blank++)
    form.sizes[blank] = (double) NAN;
  if (self->pen != NULL)
    fill_pen (&form, self->pen, table->country);
  else if (self->selected != NULL)
    fill_selected (&form, self->selected);
  else
    {
      form.sizes[LU_BLANK_BREADTH] = lu_inches (table->country->width);
      form.sizes[LU_BLANK_DEPTH] = lu_inches (table->country->depth);
    }
  lu_country_controls_show (self->controls, &form);
}

static const char *
get_pen_hint (const LuPen *pen)
{
  const LuSketch *sketch = pen->sketch;

  if (lu_pen_has_corners (pen))
    return _ ("Click the next corner. To finish, click the last one again.");
  if (sketch->kind == LU_FEATURE_TREE)
    return _ ("Click where each tree stands. Press Tree again when there are enough.");
  if (sketch->kind == LU_FEATURE_MARK)
    return _ ("Click a place that you will take tape readings from.");
  if (lu_feature_traits[sketch->kind].crossing && !pen->freehand)
    return _ ("Drag it out right across the water, from bank to bank.");
  if (lu_sketch_get_form (sketch) == LU_FORM_LINE)
    return pen->freehand ? _ ("Drag along its course, or click it out bend by bend.")
                         : _ ("Drag from end to end, or click it out bend by bend.");
  return pen->freehand ? _ ("Drag round its edge, or click it out corner by corner.")
                       : _ ("Drag out a rectangle, or click out any shape corner by corner.");
}

static char *
dup_selected_hint (LuCountryTool *self)
{
  const LuTable *table = lu_tool_get_table (self);
  g_autofree char *name = lu_text_shorten (self->selected->name, MAX_NAME_CHARACTERS);
  g_autofree char *top = lu_length_format (
      lu_ground_get_height (lu_ground_get (table), lu_sketch_get_middle (self->selected)),
      table->unit);

  if (self->corner >= 0)
    return g_strdup (_ ("Shift and an arrow move this corner, and Delete takes it out."));
  if (self->by_corners)
    return g_strdup (_ ("Drag a corner, or a small handle to make a new one. Drop a corner on the "
                        "next to be rid of it."));
  if (lu_sketch_get_form (self->selected) == LU_FORM_SPOT)
    return g_strdup (_ ("Drag it, or type its place."));
  if (self->selected->kind == LU_FEATURE_HILL)
    return g_strdup_printf (
        lu_unit_is_of_map (table->unit)
            ? _ ("“%s”: the hill is %s high. Drag it or its handles; click again for the contour "
                 "below.")
            : _ ("“%s”: the hill is %s high. Drag it or its handles; click again "
                 "for the board below."),
        name, top);
  return g_strdup (_ ("Drag it to move it, a handle to resize it, or the ring to turn it."));
}

char *
lu_country_tool_describe (LuTool *tool, GArray *offers)
{
  LuCountryTool *self = LU_COUNTRY_TOOL (tool);

  show_form (self);
  if (self->pen != NULL)
    return g_strdup (get_pen_hint (self->pen));
  if (self->selected != NULL)
    return dup_selected_hint (self);
  if (lu_unit_is_of_map (lu_tool_get_table (self)->unit))
    return g_strdup (_ ("Choose below what to draw, or click something to change it. Sight and "
                        "marches go by what is drawn, not by a scanned map."));
  return g_strdup (
      lu_tool_get_table (self)->country->features->len > 0
          ? _ ("Choose below what to draw, or click something on the floor to change it.")
          : _ ("Choose below what to draw, then drag it out on the floor."));
}

static void
enter_name (LuCountryTool *self, const char *text)
{
  g_autofree char *name = lu_text_clean (text);
  GString *order;

  if (self->pen != NULL)
    self->pen->sketch->name = g_intern_string (name);
  if (self->selected == NULL || name[0] == '\0')
    return;
  order = lu_sketch_phrase_altering (self->selected);
  lu_phrase_add_word (order, "called");
  lu_phrase_add_name (order, name);
  if (lu_country_tool_give (self, order))
    lu_country_tool_select (self, name);
}

static GString *
phrase_floor (const LuTable *table, LuCountryBlank blank, LuLength size)
{
  GString *order = g_string_new (NULL);
  g_autofree char *width =
      lu_length_to_string (blank == LU_BLANK_BREADTH ? size : table->country->width, table->unit);
  g_autofree char *depth =
      lu_length_to_string (blank == LU_BLANK_DEPTH ? size : table->country->depth, table->unit);

  g_string_printf (order, "floor %s %s", width, depth);
  return order;
}

static void
resize (LuSketch *sketch, LuCountryBlank blank, double inches)
{
  LuFrame frame = lu_sketch_get_frame (sketch);
  LuVec size = blank == LU_BLANK_LENGTH
                   ? lu_vec_scale (frame.size, inches / lu_sketch_get_length (sketch))
               : blank == LU_BLANK_DEPTH ? (LuVec){ frame.size.x, inches }
                                         : (LuVec){ inches, frame.size.y };

  if (blank == LU_BLANK_X)
    lu_sketch_shift (sketch, (LuVec){ inches - frame.centre.x, 0 });
  else if (blank == LU_BLANK_Y)
    lu_sketch_shift (sketch, (LuVec){ 0, inches - frame.centre.y });
  else
    lu_sketch_stretch (sketch, size, (LuVec){ 0, 0 });
}

static GString *
phrase_size (const LuSketch *selected, const LuTable *table, LuCountryBlank blank, LuLength size)
{
  g_autoptr (LuSketch) sketch = lu_sketch_copy (selected);
  GString *order;

  if (blank < LU_BLANK_WIDTH)
    {
      resize (sketch, blank, lu_inches (size));
      return lu_sketch_phrase_outline (sketch, table);
    }
  order = lu_sketch_phrase_altering (sketch);
  lu_phrase_add_size (order, blank == LU_BLANK_WIDTH ? "width" : "height", size, table->unit);
  return order;
}

static void
enter_size (LuCountryTool *self, LuCountryBlank blank, const char *text)
{
  const LuTable *table = lu_tool_get_table (self);
  const LuSketch *sketch = self->pen != NULL ? self->pen->sketch : self->selected;
  g_autoptr (GError) error = NULL;
  LuLength size = 0;

  if (lu_length_parse (text, table->unit, &size, &error) && size <= 0 && blank > LU_BLANK_Y)
    lu_set_error (&error, LU_ERROR_IMPOSSIBLE, _ ("A size must be more than nothing, not “%s”"),
                  text);
  if (error != NULL)
    {
      lu_session_set_notice (lu_tool_get_session (self), error->message);
      return;
    }

  /* The next of its kind is likely to be cut from the same wood. */
  if (sketch != NULL && blank == LU_BLANK_WIDTH)
    self->pens[sketch->kind].sketch->width = size;
  if (sketch != NULL && blank == LU_BLANK_HEIGHT)
    self->pens[sketch->kind].sketch->height = size;
  if (self->pen == NULL)
    lu_country_tool_give (self, sketch != NULL ? phrase_size (sketch, table, blank, size)
                                               : phrase_floor (table, blank, size));
}

void
lu_country_tool_enter (LuCountryTool *self, LuCountryBlank blank, const char *text)
{
  if (blank == LU_BLANK_NAME)
    enter_name (self, text);
  else
    enter_size (self, blank, text);
  lu_tool_changed (self);
}
