"""Growing Up: choosing a chapter, its introduction, its match and its stars."""
