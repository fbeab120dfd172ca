// lanes: 32
// Generated from kernels/check.slang. Do not edit it.
struct Values_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Raster_std140_0
{
    @align(16) values_0 : Values_std140_0,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) first_0 : i32,
    @align(4) unused_1 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct RWRaster_std140_0
{
    @align(16) values_1 : RWValues_std140_0,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_3 : i32,
};

struct RWTrend_std140_0
{
    @align(16) models_0 : RWRaster_std140_0,
    @align(16) per_column_0 : f32,
    @align(4) per_row_0 : f32,
};

struct EntryPointParams_std140_0
{
    @align(16) matched_0 : Raster_std140_0,
    @align(16) to_0 : RWRaster_std140_0,
    @align(16) trend_0 : RWTrend_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_matched_values_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_trend_models_values_values_0 : array<vec4<f32>>;

fn swap_lanes_0( value_0 : f32,  mask_0 : i32) -> f32
{
    var _S1 : u32 = (swap_lanes(((bitcast<u32>((value_0)))), u32((mask_0))));
    return (bitcast<f32>((_S1)));
}

fn sum_lanes_0( value_1 : f32) -> f32
{
    var _S2 : f32 = swap_lanes_0(value_1, i32(1));
    var _S3 : f32 = value_1 + _S2;
    var _S4 : f32 = swap_lanes_0(_S3, i32(2));
    var _S5 : f32 = _S3 + _S4;
    var _S6 : f32 = swap_lanes_0(_S5, i32(4));
    var _S7 : f32 = _S5 + _S6;
    var _S8 : f32 = swap_lanes_0(_S7, i32(8));
    var _S9 : f32 = _S7 + _S8;
    var _S10 : f32 = swap_lanes_0(_S9, i32(16));
    return _S9 + _S10;
}

fn blend_0( from_0 : vec2<f32>,  to_1 : vec2<f32>,  share_0 : f32) -> vec2<f32>
{
    return from_0 + (to_1 - from_0) * vec2<f32>(share_0);
}

fn flow_px_get_0( this_0 : vec4<f32>) -> vec2<f32>
{
    return this_0.xy;
}

fn grey_get_0( this_1 : vec4<f32>) -> f32
{
    return this_1.w;
}

fn floor_int_0( value_2 : f32) -> i32
{
    return i32(floor(value_2));
}

fn inner_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return a_0.x * b_0.x + a_0.y * b_0.y;
}

fn squared_0( a_1 : vec2<f32>) -> f32
{
    return inner_0(a_1, a_1);
}

fn misfit_get_0( this_2 : vec4<f32>) -> f32
{
    return this_2.z;
}

fn sampled_cell_0( node_0 : i32,  nodes_0 : i32,  cells_0 : i32,  sample_0 : i32) -> i32
{
    var _S11 : i32 = ((min(max(node_0, i32(1)), nodes_0 - i32(2)) - i32(1)) * i32(16) + i32(2) * sample_0 + i32(1)) * cells_0 / (i32(16) * (nodes_0 - i32(1)));
    return _S11;
}

struct TrendSample_0
{
     flow_px_0 : vec2<f32>,
     x_0 : f32,
     y_0 : f32,
     count_0 : f32,
};

var<workgroup> samples_0 : array<TrendSample_0, i32(256)>;

fn TrendSample_x24init_0( flow_px_1 : vec2<f32>,  x_1 : f32,  y_1 : f32,  count_1 : f32) -> TrendSample_0
{
    var _S12 : TrendSample_0;
    _S12.flow_px_0 = flow_px_1;
    _S12.x_0 = x_1;
    _S12.y_0 = y_1;
    _S12.count_0 = count_1;
    return _S12;
}

struct Model_0
{
     value_px_0 : vec2<f32>,
     along_x_px_0 : vec2<f32>,
     along_y_px_0 : vec2<f32>,
     support_0 : f32,
};

fn Model_x24init_0( value_px_1 : vec2<f32>,  along_x_px_1 : vec2<f32>,  along_y_px_1 : vec2<f32>,  support_1 : f32) -> Model_0
{
    var _S13 : Model_0;
    _S13.value_px_0 = value_px_1;
    _S13.along_x_px_0 = along_x_px_1;
    _S13.along_y_px_0 = along_y_px_1;
    _S13.support_0 = support_1;
    return _S13;
}

fn Model_at_0( this_3 : Model_0,  x_2 : f32,  y_2 : f32) -> vec2<f32>
{
    return this_3.value_px_0 + this_3.along_x_px_0 * vec2<f32>(x_2) + this_3.along_y_px_0 * vec2<f32>(y_2);
}

fn fit_model_0() -> Model_0
{
    var _S14 : vec2<f32> = vec2<f32>(0.0f);
    var _S15 : Model_0 = Model_x24init_0(_S14, _S14, _S14, 0.0f);
    var pass_0 : i32 = i32(0);
    var model_0 : Model_0 = _S15;
    var tolerance_px2_0 : f32 = 9.99999995904e+11f;
    var count_2 : f32 = 0.0f;
    for(;;)
    {
        if(pass_0 < i32(4))
        {
        }
        else
        {
            break;
        }
        var sums_0 : array<f32, i32(13)>;
        sums_0[i32(0)] = 0.0f;
        sums_0[i32(1)] = 0.0f;
        sums_0[i32(2)] = 0.0f;
        sums_0[i32(3)] = 0.0f;
        sums_0[i32(4)] = 0.0f;
        sums_0[i32(5)] = 0.0f;
        sums_0[i32(6)] = 0.0f;
        sums_0[i32(7)] = 0.0f;
        sums_0[i32(8)] = 0.0f;
        sums_0[i32(9)] = 0.0f;
        sums_0[i32(10)] = 0.0f;
        sums_0[i32(11)] = 0.0f;
        sums_0[i32(12)] = 0.0f;
        var _S16 : i32 = (i32(local_place.x));
        var _S17 : TrendSample_0 = samples_0[(_S16 & (i32(31)))];
        var _S18 : vec2<f32> = samples_0[(_S16 & (i32(31)))].flow_px_0 - Model_at_0(model_0, samples_0[(_S16 & (i32(31)))].x_0, samples_0[(_S16 & (i32(31)))].y_0);
        var _S19 : f32 = squared_0(_S18);
        var _S20 : f32 = ((tolerance_px2_0) / (_S19 + tolerance_px2_0));
        var _S21 : f32 = _S17.count_0 * _S20 * _S20;
        var _S22 : f32 = _S21 * _S17.x_0;
        var _S23 : f32 = _S21 * _S17.y_0;
        var _S24 : f32 = _S18.x;
        var _S25 : f32 = _S18.y;
        var _S26 : f32 = sums_0[i32(0)] + _S21;
        var _S27 : f32 = sums_0[i32(1)] + _S22;
        var _S28 : f32 = sums_0[i32(2)] + _S23;
        var _S29 : f32 = sums_0[i32(3)] + _S22 * _S17.x_0;
        var _S30 : f32 = sums_0[i32(4)] + _S22 * _S17.y_0;
        var _S31 : f32 = sums_0[i32(5)] + _S23 * _S17.y_0;
        var _S32 : f32 = sums_0[i32(6)] + _S21 * _S24;
        var _S33 : f32 = sums_0[i32(7)] + _S21 * _S25;
        var _S34 : f32 = sums_0[i32(8)] + _S22 * _S24;
        var _S35 : f32 = sums_0[i32(9)] + _S22 * _S25;
        var _S36 : f32 = sums_0[i32(10)] + _S23 * _S24;
        var _S37 : f32 = sums_0[i32(11)] + _S23 * _S25;
        var _S38 : f32 = sums_0[i32(12)] + _S21 * _S19;
        var _S39 : i32 = (i32(local_place.x));
        var _S40 : TrendSample_0 = samples_0[i32(32) + ((_S39 & (i32(31))))];
        var _S41 : vec2<f32> = samples_0[i32(32) + ((_S39 & (i32(31))))].flow_px_0 - Model_at_0(model_0, samples_0[i32(32) + ((_S39 & (i32(31))))].x_0, samples_0[i32(32) + ((_S39 & (i32(31))))].y_0);
        var _S42 : f32 = squared_0(_S41);
        var _S43 : f32 = ((tolerance_px2_0) / (_S42 + tolerance_px2_0));
        var _S44 : f32 = _S40.count_0 * _S43 * _S43;
        var _S45 : f32 = _S44 * _S40.x_0;
        var _S46 : f32 = _S44 * _S40.y_0;
        var _S47 : f32 = _S41.x;
        var _S48 : f32 = _S41.y;
        var _S49 : f32 = _S26 + _S44;
        var _S50 : f32 = _S27 + _S45;
        var _S51 : f32 = _S28 + _S46;
        var _S52 : f32 = _S29 + _S45 * _S40.x_0;
        var _S53 : f32 = _S30 + _S45 * _S40.y_0;
        var _S54 : f32 = _S31 + _S46 * _S40.y_0;
        var _S55 : f32 = _S32 + _S44 * _S47;
        var _S56 : f32 = _S33 + _S44 * _S48;
        var _S57 : f32 = _S34 + _S45 * _S47;
        var _S58 : f32 = _S35 + _S45 * _S48;
        var _S59 : f32 = _S36 + _S46 * _S47;
        var _S60 : f32 = _S37 + _S46 * _S48;
        var _S61 : f32 = _S38 + _S44 * _S42;
        var _S62 : i32 = (i32(local_place.x));
        var _S63 : TrendSample_0 = samples_0[i32(64) + ((_S62 & (i32(31))))];
        var _S64 : vec2<f32> = samples_0[i32(64) + ((_S62 & (i32(31))))].flow_px_0 - Model_at_0(model_0, samples_0[i32(64) + ((_S62 & (i32(31))))].x_0, samples_0[i32(64) + ((_S62 & (i32(31))))].y_0);
        var _S65 : f32 = squared_0(_S64);
        var _S66 : f32 = ((tolerance_px2_0) / (_S65 + tolerance_px2_0));
        var _S67 : f32 = _S63.count_0 * _S66 * _S66;
        var _S68 : f32 = _S67 * _S63.x_0;
        var _S69 : f32 = _S67 * _S63.y_0;
        var _S70 : f32 = _S64.x;
        var _S71 : f32 = _S64.y;
        var _S72 : f32 = _S49 + _S67;
        var _S73 : f32 = _S50 + _S68;
        var _S74 : f32 = _S51 + _S69;
        var _S75 : f32 = _S52 + _S68 * _S63.x_0;
        var _S76 : f32 = _S53 + _S68 * _S63.y_0;
        var _S77 : f32 = _S54 + _S69 * _S63.y_0;
        var _S78 : f32 = _S55 + _S67 * _S70;
        var _S79 : f32 = _S56 + _S67 * _S71;
        var _S80 : f32 = _S57 + _S68 * _S70;
        var _S81 : f32 = _S58 + _S68 * _S71;
        var _S82 : f32 = _S59 + _S69 * _S70;
        var _S83 : f32 = _S60 + _S69 * _S71;
        var _S84 : f32 = _S61 + _S67 * _S65;
        var _S85 : i32 = (i32(local_place.x));
        var _S86 : TrendSample_0 = samples_0[i32(96) + ((_S85 & (i32(31))))];
        var _S87 : vec2<f32> = samples_0[i32(96) + ((_S85 & (i32(31))))].flow_px_0 - Model_at_0(model_0, samples_0[i32(96) + ((_S85 & (i32(31))))].x_0, samples_0[i32(96) + ((_S85 & (i32(31))))].y_0);
        var _S88 : f32 = squared_0(_S87);
        var _S89 : f32 = ((tolerance_px2_0) / (_S88 + tolerance_px2_0));
        var _S90 : f32 = _S86.count_0 * _S89 * _S89;
        var _S91 : f32 = _S90 * _S86.x_0;
        var _S92 : f32 = _S90 * _S86.y_0;
        var _S93 : f32 = _S87.x;
        var _S94 : f32 = _S87.y;
        var _S95 : f32 = _S72 + _S90;
        var _S96 : f32 = _S73 + _S91;
        var _S97 : f32 = _S74 + _S92;
        var _S98 : f32 = _S75 + _S91 * _S86.x_0;
        var _S99 : f32 = _S76 + _S91 * _S86.y_0;
        var _S100 : f32 = _S77 + _S92 * _S86.y_0;
        var _S101 : f32 = _S78 + _S90 * _S93;
        var _S102 : f32 = _S79 + _S90 * _S94;
        var _S103 : f32 = _S80 + _S91 * _S93;
        var _S104 : f32 = _S81 + _S91 * _S94;
        var _S105 : f32 = _S82 + _S92 * _S93;
        var _S106 : f32 = _S83 + _S92 * _S94;
        var _S107 : f32 = _S84 + _S90 * _S88;
        var _S108 : i32 = (i32(local_place.x));
        var _S109 : TrendSample_0 = samples_0[i32(128) + ((_S108 & (i32(31))))];
        var _S110 : vec2<f32> = samples_0[i32(128) + ((_S108 & (i32(31))))].flow_px_0 - Model_at_0(model_0, samples_0[i32(128) + ((_S108 & (i32(31))))].x_0, samples_0[i32(128) + ((_S108 & (i32(31))))].y_0);
        var _S111 : f32 = squared_0(_S110);
        var _S112 : f32 = ((tolerance_px2_0) / (_S111 + tolerance_px2_0));
        var _S113 : f32 = _S109.count_0 * _S112 * _S112;
        var _S114 : f32 = _S113 * _S109.x_0;
        var _S115 : f32 = _S113 * _S109.y_0;
        var _S116 : f32 = _S110.x;
        var _S117 : f32 = _S110.y;
        var _S118 : f32 = _S95 + _S113;
        var _S119 : f32 = _S96 + _S114;
        var _S120 : f32 = _S97 + _S115;
        var _S121 : f32 = _S98 + _S114 * _S109.x_0;
        var _S122 : f32 = _S99 + _S114 * _S109.y_0;
        var _S123 : f32 = _S100 + _S115 * _S109.y_0;
        var _S124 : f32 = _S101 + _S113 * _S116;
        var _S125 : f32 = _S102 + _S113 * _S117;
        var _S126 : f32 = _S103 + _S114 * _S116;
        var _S127 : f32 = _S104 + _S114 * _S117;
        var _S128 : f32 = _S105 + _S115 * _S116;
        var _S129 : f32 = _S106 + _S115 * _S117;
        var _S130 : f32 = _S107 + _S113 * _S111;
        var _S131 : i32 = (i32(local_place.x));
        var _S132 : TrendSample_0 = samples_0[i32(160) + ((_S131 & (i32(31))))];
        var _S133 : vec2<f32> = samples_0[i32(160) + ((_S131 & (i32(31))))].flow_px_0 - Model_at_0(model_0, samples_0[i32(160) + ((_S131 & (i32(31))))].x_0, samples_0[i32(160) + ((_S131 & (i32(31))))].y_0);
        var _S134 : f32 = squared_0(_S133);
        var _S135 : f32 = ((tolerance_px2_0) / (_S134 + tolerance_px2_0));
        var _S136 : f32 = _S132.count_0 * _S135 * _S135;
        var _S137 : f32 = _S136 * _S132.x_0;
        var _S138 : f32 = _S136 * _S132.y_0;
        var _S139 : f32 = _S133.x;
        var _S140 : f32 = _S133.y;
        var _S141 : f32 = _S118 + _S136;
        var _S142 : f32 = _S119 + _S137;
        var _S143 : f32 = _S120 + _S138;
        var _S144 : f32 = _S121 + _S137 * _S132.x_0;
        var _S145 : f32 = _S122 + _S137 * _S132.y_0;
        var _S146 : f32 = _S123 + _S138 * _S132.y_0;
        var _S147 : f32 = _S124 + _S136 * _S139;
        var _S148 : f32 = _S125 + _S136 * _S140;
        var _S149 : f32 = _S126 + _S137 * _S139;
        var _S150 : f32 = _S127 + _S137 * _S140;
        var _S151 : f32 = _S128 + _S138 * _S139;
        var _S152 : f32 = _S129 + _S138 * _S140;
        var _S153 : f32 = _S130 + _S136 * _S134;
        var _S154 : i32 = (i32(local_place.x));
        var _S155 : TrendSample_0 = samples_0[i32(192) + ((_S154 & (i32(31))))];
        var _S156 : vec2<f32> = samples_0[i32(192) + ((_S154 & (i32(31))))].flow_px_0 - Model_at_0(model_0, samples_0[i32(192) + ((_S154 & (i32(31))))].x_0, samples_0[i32(192) + ((_S154 & (i32(31))))].y_0);
        var _S157 : f32 = squared_0(_S156);
        var _S158 : f32 = ((tolerance_px2_0) / (_S157 + tolerance_px2_0));
        var _S159 : f32 = _S155.count_0 * _S158 * _S158;
        var _S160 : f32 = _S159 * _S155.x_0;
        var _S161 : f32 = _S159 * _S155.y_0;
        var _S162 : f32 = _S156.x;
        var _S163 : f32 = _S156.y;
        var _S164 : f32 = _S141 + _S159;
        var _S165 : f32 = _S142 + _S160;
        var _S166 : f32 = _S143 + _S161;
        var _S167 : f32 = _S144 + _S160 * _S155.x_0;
        var _S168 : f32 = _S145 + _S160 * _S155.y_0;
        var _S169 : f32 = _S146 + _S161 * _S155.y_0;
        var _S170 : f32 = _S147 + _S159 * _S162;
        var _S171 : f32 = _S148 + _S159 * _S163;
        var _S172 : f32 = _S149 + _S160 * _S162;
        var _S173 : f32 = _S150 + _S160 * _S163;
        var _S174 : f32 = _S151 + _S161 * _S162;
        var _S175 : f32 = _S152 + _S161 * _S163;
        var _S176 : f32 = _S153 + _S159 * _S157;
        var _S177 : i32 = (i32(local_place.x));
        var _S178 : TrendSample_0 = samples_0[i32(224) + ((_S177 & (i32(31))))];
        var _S179 : vec2<f32> = samples_0[i32(224) + ((_S177 & (i32(31))))].flow_px_0 - Model_at_0(model_0, samples_0[i32(224) + ((_S177 & (i32(31))))].x_0, samples_0[i32(224) + ((_S177 & (i32(31))))].y_0);
        var _S180 : f32 = squared_0(_S179);
        var _S181 : f32 = ((tolerance_px2_0) / (_S180 + tolerance_px2_0));
        var _S182 : f32 = _S178.count_0 * _S181 * _S181;
        var _S183 : f32 = _S182 * _S178.x_0;
        var _S184 : f32 = _S182 * _S178.y_0;
        var _S185 : f32 = _S179.x;
        var _S186 : f32 = _S179.y;
        var _S187 : f32 = _S165 + _S183;
        var _S188 : f32 = _S166 + _S184;
        var _S189 : f32 = _S167 + _S183 * _S178.x_0;
        var _S190 : f32 = _S168 + _S183 * _S178.y_0;
        var _S191 : f32 = _S169 + _S184 * _S178.y_0;
        var _S192 : f32 = _S170 + _S182 * _S185;
        var _S193 : f32 = _S171 + _S182 * _S186;
        var _S194 : f32 = _S172 + _S183 * _S185;
        var _S195 : f32 = _S173 + _S183 * _S186;
        var _S196 : f32 = _S174 + _S184 * _S185;
        var _S197 : f32 = _S175 + _S184 * _S186;
        var _S198 : f32 = _S176 + _S182 * _S180;
        var _S199 : f32 = sum_lanes_0(_S164 + _S182);
        sums_0[i32(0)] = _S199;
        var _S200 : f32 = sum_lanes_0(_S187);
        sums_0[i32(1)] = _S200;
        var _S201 : f32 = sum_lanes_0(_S188);
        sums_0[i32(2)] = _S201;
        var _S202 : f32 = sum_lanes_0(_S189);
        sums_0[i32(3)] = _S202;
        var _S203 : f32 = sum_lanes_0(_S190);
        sums_0[i32(4)] = _S203;
        var _S204 : f32 = sum_lanes_0(_S191);
        sums_0[i32(5)] = _S204;
        var _S205 : f32 = sum_lanes_0(_S192);
        sums_0[i32(6)] = _S205;
        var _S206 : f32 = sum_lanes_0(_S193);
        sums_0[i32(7)] = _S206;
        var _S207 : f32 = sum_lanes_0(_S194);
        sums_0[i32(8)] = _S207;
        var _S208 : f32 = sum_lanes_0(_S195);
        sums_0[i32(9)] = _S208;
        var _S209 : f32 = sum_lanes_0(_S196);
        sums_0[i32(10)] = _S209;
        var _S210 : f32 = sum_lanes_0(_S197);
        sums_0[i32(11)] = _S210;
        var _S211 : f32 = sum_lanes_0(_S198);
        sums_0[i32(12)] = _S211;
        var _S212 : f32 = 1.0f / (_S199 + 9.99999971718068537e-10f);
        var _S213 : f32 = _S200 * _S212;
        var _S214 : f32 = _S201 * _S212;
        var _S215 : f32 = _S202 * _S212 - _S213 * _S213 + 0.00100000004749745f;
        var _S216 : f32 = _S203 * _S212 - _S213 * _S214;
        var _S217 : f32 = _S204 * _S212 - _S214 * _S214 + 0.00100000004749745f;
        var _S218 : vec2<f32> = vec2<f32>(_S212);
        var _S219 : vec2<f32> = vec2<f32>(_S205, _S206) * _S218;
        var _S220 : vec2<f32> = vec2<f32>(_S213);
        var _S221 : vec2<f32> = vec2<f32>(_S207, _S208) * _S218 - _S219 * _S220;
        var _S222 : vec2<f32> = vec2<f32>(_S214);
        var _S223 : vec2<f32> = vec2<f32>(_S209, _S210) * _S218 - _S219 * _S222;
        var _S224 : vec2<f32> = vec2<f32>(_S216);
        var _S225 : vec2<f32> = vec2<f32>((1.0f / (_S215 * _S217 - _S216 * _S216)));
        var _S226 : vec2<f32> = (_S221 * vec2<f32>(_S217) - _S223 * _S224) * _S225;
        var _S227 : vec2<f32> = (_S223 * vec2<f32>(_S215) - _S221 * _S224) * _S225;
        if(pass_0 == i32(0))
        {
            count_2 = _S199;
        }
        var _S228 : Model_0 = Model_x24init_0(model_0.value_px_0 + _S219 - _S226 * _S220 - _S227 * _S222, model_0.along_x_px_0 + _S226, model_0.along_y_px_0 + _S227, _S199 / (count_2 + 8.0f));
        var _S229 : f32 = sums_0[i32(12)] * _S212 - squared_0(_S219) - inner_0(_S226, _S221) - inner_0(_S227, _S223);
        var _S230 : f32;
        if((pass_0 + i32(2)) >= i32(4))
        {
            _S230 = 0.0f;
        }
        else
        {
            _S230 = _S229;
        }
        var _S231 : f32 = max(_S230, 4.0f);
        pass_0 = pass_0 + i32(1);
        model_0 = _S228;
        tolerance_px2_0 = _S231;
    }
    return model_0;
}

struct RWValues_0
{
     buffer_number_1 : u32,
     unused_2 : u32,
};

struct RWRaster_0
{
     values_1 : RWValues_0,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_3 : i32,
};

struct Values_0
{
     buffer_number_0 : u32,
     unused_0 : u32,
};

struct Raster_0
{
     values_0 : Values_0,
     width_0 : i32,
     height_0 : i32,
     first_0 : i32,
     unused_1 : i32,
};

fn Raster_index_0( _S232 : Raster_0,  _S233 : i32,  _S234 : i32) -> i32
{
    return _S232.first_0 + _S234 * _S232.width_0 + _S233;
}

fn Values_operatorx5Bx5D_get_0( _S235 : Values_0,  _S236 : i32) -> vec4<f32>
{
    return entryPointParams_matched_values_values_0[_S236];
}

fn Raster_at_0( _S237 : Raster_0,  _S238 : i32,  _S239 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_0(_S237.values_0, Raster_index_0(_S237, _S238, _S239));
}

fn leaves_0( _S240 : Raster_std140_0,  _S241 : i32,  _S242 : i32,  _S243 : vec2<f32>) -> bool
{
    var _S244 : f32 = f32(_S241 * i32(4)) + _S243.x;
    var _S245 : f32 = f32(_S242 * i32(4)) + _S243.y;
    var _S246 : bool;
    if((min(_S244, _S245)) >= -1.5f)
    {
        _S246 = _S244 <= (f32((_S240.width_0 - i32(1)) * i32(4)) + 1.5f);
    }
    else
    {
        _S246 = false;
    }
    if(_S246)
    {
        _S246 = _S245 <= (f32((_S240.height_0 - i32(1)) * i32(4)) + 1.5f);
    }
    else
    {
        _S246 = false;
    }
    return !_S246;
}

fn Raster_nearest_0( _S247 : Raster_0,  _S248 : i32,  _S249 : i32) -> vec4<f32>
{
    return Raster_at_0(_S247, clamp(_S248, i32(0), _S247.width_0 - i32(1)), clamp(_S249, i32(0), _S247.height_0 - i32(1)));
}

fn checked_cell_0( _S250 : Raster_std140_0,  _S251 : i32,  _S252 : i32) -> vec4<f32>
{
    var _S253 : Values_0 = Values_0( _S250.values_0.buffer_number_0, _S250.values_0.unused_0 );
    var _S254 : i32 = _S250.width_0;
    var _S255 : i32 = _S250.height_0;
    var _S256 : i32 = _S250.first_0;
    var _S257 : i32 = _S250.unused_1;
    var _S258 : i32 = (i32(block_place.z));
    var other_0 : Raster_0;
    other_0.values_0 = _S253;
    other_0.width_0 = _S250.width_0;
    other_0.height_0 = _S250.height_0;
    other_0.first_0 = _S250.first_0;
    other_0.unused_1 = _S250.unused_1;
    var _S259 : i32 = _S250.width_0;
    var _S260 : i32 = _S250.height_0;
    other_0.first_0 = other_0.first_0 + _S258 * _S250.width_0 * _S250.height_0;
    var _S261 : vec4<f32> = Raster_at_0(other_0, _S251, _S252);
    var _S262 : vec2<f32> = flow_px_get_0(_S261);
    var _S263 : bool = leaves_0((_S250), _S251, _S252, _S262);
    if(_S263)
    {
        return vec4<f32>(_S262, 8.0f, grey_get_0(_S261));
    }
    var _S264 : i32 = (i32(block_place.z));
    var _S265 : i32 = i32(1) - _S264;
    var other_1 : Raster_0;
    other_1.values_0 = _S253;
    other_1.width_0 = _S254;
    other_1.height_0 = _S255;
    other_1.first_0 = _S256;
    other_1.unused_1 = _S257;
    other_1.first_0 = other_1.first_0 + _S265 * _S259 * _S260;
    var _S266 : Raster_0 = other_1;
    var _S267 : f32 = f32(_S251) + _S262.x * 0.25f;
    var _S268 : f32 = f32(_S252) + _S262.y * 0.25f;
    var _S269 : i32 = floor_int_0(_S267);
    var _S270 : i32 = floor_int_0(_S268);
    var lines_0 : array<vec2<f32>, i32(2)>;
    var _S271 : i32 = _S269 + i32(1);
    var _S272 : f32 = _S267 - f32(_S269);
    var _S273 : vec2<f32> = blend_0(flow_px_get_0(Raster_nearest_0(_S266, _S269, _S270)), flow_px_get_0(Raster_nearest_0(_S266, _S271, _S270)), _S272);
    lines_0[i32(0)] = _S273;
    var _S274 : i32 = _S270 + i32(1);
    var _S275 : vec2<f32> = blend_0(flow_px_get_0(Raster_nearest_0(_S266, _S269, _S274)), flow_px_get_0(Raster_nearest_0(_S266, _S271, _S274)), _S272);
    lines_0[i32(1)] = _S275;
    return vec4<f32>(_S262, min(sqrt(squared_0(_S262 + blend_0(_S273, _S275, _S268 - f32(_S270)))) + 3.0f * misfit_get_0(_S261), 8.0f), grey_get_0(_S261));
}

fn RWRaster_index_0( _S276 : RWRaster_0,  _S277 : i32,  _S278 : i32) -> i32
{
    return _S276.first_1 + _S278 * _S276.width_1 + _S277;
}

fn RWRaster_put_0( _S279 : RWRaster_0,  _S280 : i32,  _S281 : i32,  _S282 : vec4<f32>)
{
    entryPointParams_to_values_values_0[RWRaster_index_0(_S279, _S280, _S281)] = _S282;
    return;
}

fn RWRaster_index_1( _S283 : RWRaster_0,  _S284 : i32,  _S285 : i32) -> i32
{
    return _S283.first_1 + _S285 * _S283.width_1 + _S284;
}

fn RWRaster_put_1( _S286 : RWRaster_0,  _S287 : i32,  _S288 : i32,  _S289 : vec4<f32>)
{
    entryPointParams_trend_models_values_values_0[RWRaster_index_1(_S286, _S287, _S288)] = _S289;
    return;
}

fn RWTrend_put_0( _S290 : RWTrend_std140_0,  _S291 : i32,  _S292 : i32,  _S293 : i32,  _S294 : Model_0)
{
    var _S295 : RWValues_0 = RWValues_0( _S290.models_0.values_1.buffer_number_1, _S290.models_0.values_1.unused_2 );
    var _S296 : i32 = i32(2) * _S291;
    var other_2 : RWRaster_0;
    other_2.values_1 = _S295;
    other_2.width_1 = _S290.models_0.width_1;
    other_2.height_1 = _S290.models_0.height_1;
    other_2.first_1 = _S290.models_0.first_1;
    other_2.unused_3 = _S290.models_0.unused_3;
    other_2.first_1 = other_2.first_1 + _S296 * _S290.models_0.width_1 * _S290.models_0.height_1;
    RWRaster_put_1(other_2, _S292, _S293, vec4<f32>(_S294.value_px_0, _S294.along_x_px_0));
    var _S297 : i32 = _S296 + i32(1);
    var other_3 : RWRaster_0;
    other_3.values_1 = _S295;
    other_3.width_1 = _S290.models_0.width_1;
    other_3.height_1 = _S290.models_0.height_1;
    other_3.first_1 = _S290.models_0.first_1;
    other_3.unused_3 = _S290.models_0.unused_3;
    other_3.first_1 = other_3.first_1 + _S297 * _S290.models_0.width_1 * _S290.models_0.height_1;
    RWRaster_put_1(other_3, _S292, _S293, vec4<f32>(_S294.along_y_px_0, _S294.support_0, 0.0f));
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    join_lanes();
    var _S298 : RWTrend_std140_0 = entryPointParams_0.trend_0;
    var _S299 : RWTrend_std140_0 = entryPointParams_0.trend_0;
    var _S300 : i32 = (i32(block_place.x));
    var _S301 : i32 = _S298.models_0.width_1 * _S299.models_0.height_1;
    if(_S300 >= _S301)
    {
        var _S302 : i32 = (i32(block_place.x));
        var _S303 : i32 = (_S302 - _S301) * i32(256);
        var _S304 : i32 = (i32(local_place.x));
        var _S305 : i32 = _S303 + _S304;
        var _S306 : i32 = _S305 % entryPointParams_0.to_0.width_1;
        var _S307 : i32 = _S305 / entryPointParams_0.to_0.width_1;
        if(_S307 < (entryPointParams_0.to_0.height_1))
        {
            var _S308 : i32 = (i32(block_place.z));
            var _S309 : RWValues_0 = RWValues_0( entryPointParams_0.to_0.values_1.buffer_number_1, entryPointParams_0.to_0.values_1.unused_2 );
            var other_4 : RWRaster_0;
            other_4.values_1 = _S309;
            other_4.width_1 = entryPointParams_0.to_0.width_1;
            other_4.height_1 = entryPointParams_0.to_0.height_1;
            other_4.first_1 = entryPointParams_0.to_0.first_1;
            other_4.unused_3 = entryPointParams_0.to_0.unused_3;
            other_4.first_1 = other_4.first_1 + _S308 * entryPointParams_0.to_0.width_1 * entryPointParams_0.to_0.height_1;
            var _S310 : Raster_std140_0 = entryPointParams_0.matched_0;
            var _S311 : vec4<f32> = checked_cell_0((_S310), _S306, _S307);
            RWRaster_put_0(other_4, _S306, _S307, _S311);
        }
        return;
    }
    var _S312 : i32 = (i32(block_place.x));
    var _S313 : i32 = _S312 % _S298.models_0.width_1;
    var _S314 : i32 = (i32(block_place.x));
    var _S315 : i32 = _S314 / _S298.models_0.width_1;
    var _S316 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S317 : i32 = (i32(local_place.x));
    var _S318 : i32 = sampled_cell_0(_S313, _S298.models_0.width_1, _S316.width_1, _S317 % i32(16));
    var _S319 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S320 : i32 = (i32(local_place.x));
    var _S321 : i32 = sampled_cell_0(_S315, _S299.models_0.height_1, _S319.height_1, _S320 / i32(16));
    var _S322 : Raster_std140_0 = entryPointParams_0.matched_0;
    var _S323 : vec4<f32> = checked_cell_0((_S322), _S318, _S321);
    var _S324 : i32 = (i32(local_place.x));
    samples_0[_S324] = TrendSample_x24init_0(flow_px_get_0(_S323), (f32(_S318) + 0.5f) * entryPointParams_0.trend_0.per_column_0 - f32(_S313), (f32(_S321) + 0.5f) * entryPointParams_0.trend_0.per_row_0 - f32(_S315), f32((misfit_get_0(_S323)) <= 1.70000004768371582f));
    workgroupBarrier();
    var _S325 : bool = ((LANES_ARE_FREE));
    var _S326 : bool;
    if(_S325)
    {
        var _S327 : i32 = (i32(local_place.x));
        _S326 = _S327 >= i32(32);
    }
    else
    {
        _S326 = false;
    }
    if(_S326)
    {
        return;
    }
    var _S328 : Model_0 = fit_model_0();
    var _S329 : i32 = (i32(local_place.x));
    if(_S329 == i32(0))
    {
        var _S330 : i32 = (i32(block_place.z));
        var _S331 : RWTrend_std140_0 = entryPointParams_0.trend_0;
        RWTrend_put_0((_S331), _S330, _S313, _S315, _S328);
    }
    return;
}
