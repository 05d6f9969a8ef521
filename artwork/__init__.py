"""Original SVG art for Ponyland, drawn with the standard library alone."""
