/* Anything that the reader does not know is an error, since saving would drop it. */
#include "io/lu-campaign-xml.h"

#include "base/lu-text.h"
#include "io/lu-xml.h"

/* More than any battle can score, and few enough that a lead in halves fits an int. */
#define MAX_POINTS 250000000

typedef struct
{
  int format;
  const char *title;
  const char *side_names[LU_N_SIDES];
  int total;
} Head;

typedef struct
{
  LuEngagement engagement;
  double points[LU_N_SIDES];
} Record;

static const LuField head_fields[] = {
  LU_XML_FIELD (Head, "format", COUNT, format, FALSE),
  LU_XML_FIELD (Head, "title", TEXT, title, FALSE),
  LU_XML_FIELD (Head, "red", TEXT, side_names[LU_SIDE_RED], FALSE),
  LU_XML_FIELD (Head, "blue", TEXT, side_names[LU_SIDE_BLUE], FALSE),
  LU_XML_FIELD (Head, "total", COUNT, total, FALSE),
  { NULL },
};

static const LuField battle_fields[] = {
  LU_XML_FIELD (Record, "file", TEXT, engagement.file, FALSE),
  LU_XML_FIELD (Record, "seed", TEXT, engagement.seed, FALSE),
  LU_XML_FIELD (Record, "title", TEXT, engagement.title, FALSE),
  LU_XML_FIELD (Record, "red", REAL, points[LU_SIDE_RED], FALSE),
  LU_XML_FIELD (Record, "blue", REAL, points[LU_SIDE_BLUE], FALSE),
  LU_XML_FIELD (Record, "closed", FLAG, engagement.closed, TRUE),
  LU_XML_FIELD (Record, "swapped", FLAG, engagement.swapped, TRUE),
  { NULL },
};

GBytes *
lu_campaign_write (const LuCampaign *campaign)
{
  GString *text = g_string_new (NULL);
  xmlTextWriter *writer = lu_xml_begin (text);
  Head head = { LU_CAMPAIGN_FORMAT, campaign->title, .total = campaign->total };

  memcpy (head.side_names, campaign->side_names, sizeof head.side_names);
  lu_xml_open_element (writer, "campaign", head_fields, &head);
  LU_FOREACH (const LuEngagement, engagement, campaign->engagements)
    {
      Record record = { *engagement };

      for (LuSide side = 0; side < LU_N_SIDES; side++)
        record.points[side] = engagement->halves[side] / 2.0;
      lu_xml_write_element (writer, "battle", battle_fields, &record);
    }
  return lu_xml_end (writer, text);
}

static gboolean
refuse_attribute (const LuXmlElement *element, const char *name, GError **error)
{
  return lu_field_refuse (name, lu_xml_get_attribute (element, name), error);
}

static gboolean
read_battle (const LuXmlElement *element, LuCampaign *campaign, GError **error)
{
  Record record = { 0 };

  if (!lu_campaign_check_room (campaign, error)
      || !lu_xml_read_fields (element, battle_fields, &record, error))
    return FALSE;
  if (!g_ascii_string_to_unsigned (record.engagement.seed, 10, 0, G_MAXUINT64, NULL, NULL))
    return refuse_attribute (element, "seed", error);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      if (fabs (record.points[side]) > MAX_POINTS || fmod (record.points[side], 0.5) != 0)
        return refuse_attribute (element, lu_side_words[side], error);
      record.engagement.halves[side] = (int) (2 * record.points[side]);
    }
  LU_FOREACH (const LuEngagement, earlier, campaign->engagements)
    if (earlier->file == record.engagement.file && earlier->seed == record.engagement.seed)
      return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The battle “%s” is listed twice"), earlier->file);
  g_array_append_val (campaign->engagements, record.engagement);
  return TRUE;
}

static gboolean
read_head (const LuXmlElement *root, LuCampaign **campaign, GError **error)
{
  const char *format = lu_xml_get_attribute (root, "format");
  Head head = { 0 };

  if (!lu_xml_is (root, NULL, "campaign"))
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("This is not a campaign: it begins with <%s>"),
                    root->name);
  if (format != NULL && !g_str_equal (format, G_STRINGIFY (LU_CAMPAIGN_FORMAT)))
    return LU_FAIL (error, LU_ERROR_VERSION,
                    _ ("The campaign is in format %s, and this release reads format %d"), format,
                    LU_CAMPAIGN_FORMAT);
  if (lu_xml_read_fields (root, head_fields, &head, error))
    *campaign = lu_campaign_new (head.title, head.side_names, head.total, error);
  return *campaign != NULL;
}

static gboolean
open_element (const LuXmlElement *element, gpointer data, GError **error)
{
  LuCampaign **campaign = data;

  if (element->parent == NULL)
    return read_head (element, campaign, error);
  return lu_xml_is (element, "campaign", "battle") ? read_battle (element, *campaign, error)
                                                   : lu_xml_out_of_place (element, error);
}

LuCampaign *
lu_campaign_read (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (LuCampaign) campaign = NULL;

  return lu_xml_read (bytes, name, &(LuXmlGrammar){ open_element }, (gpointer) &campaign, error)
             ? g_steal_pointer (&campaign)
             : NULL;
}
