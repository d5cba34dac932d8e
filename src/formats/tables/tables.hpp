#pragma once

#include "formats/mapping/builder.hpp"
#include "formats/mapping/draft.hpp"
#include "formats/text/input.hpp"
#include "formats/text/layout.hpp"
#include "formats/text/rows.hpp"

namespace roadstar::formats {

// What a table is taken for when its header does not say.
enum class Expected { roads, either, nodes };

// A table of roads or of nodes, with or without a header; a distance matrix; or GMNS's config.csv.
void read_delimited(Input& input, Expected expected, NetworkBuilder& builder);

// The links of a TNTP network. Its file of nodes is an ordinary table.
void read_tntp(Input& input, NetworkBuilder& builder);

// Reads one of GMNS's tables beside those of links and nodes: its units, geometries, movements or groups of
// uses. False, with no row read, if the header is none of theirs.
bool read_gmns_table(Rows& rows, const Layout::Row& header, Facts& facts);

// Whether most of the column's values in the sample are numbers, from this row on.
bool is_numeric(const Layout& layout, std::size_t column, std::size_t first_row = 0);

bool is_geonames(const Layout& layout);

// A record with the fields "#1", "#2" and so on, whose meanings follow from their values.
Record headerless_record(const Layout& layout, Expected expected, const Where& where,
                         NetworkBuilder& builder);

// Whether the table has a row and a column for each town.
bool is_matrix(const Layout& layout);

// Each cell is a road from its row's town to its column's. A blank, a dash, 0, -1 or "inf" is no road.
void read_matrix(Rows& rows, const Layout& layout, NetworkBuilder& builder);

}  // namespace roadstar::formats
