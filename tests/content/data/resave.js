// An extension for Tiled. "Exporting" to a list of boards saves each again in every layer format,
// all in one launch.
const FORMATS = ["XML", "CSV", "Base64", "Base64Gzip", "Base64Zlib", "Base64Zstandard"];

tiled.registerMapFormat("resave", {
  name: "resave",
  extension: "list",
  write: (_, list) => {
    const tmx = tiled.mapFormat("tmx");
    for (const board of new TextFile(list).readAll().trim().split("\n")) {
      const map = tmx.read(board);
      map.addLayer(new TileLayer("Ground"));
      for (const infinite of [false, true]) {
        map.infinite = infinite;
        for (const format of FORMATS) {
          map.layerDataFormat = TileMap[format];
          const name = `${FileInfo.baseName(board)}.${format}${infinite ? "-infinite" : ""}.tmx`;
          tmx.write(map, FileInfo.joinPaths(FileInfo.path(list), name));
        }
      }
    }
  },
});
